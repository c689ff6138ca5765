"""The site's carrier, in native Python."""

import json

from clock_widget.engine.numbering import todays_daily
from clock_widget.site.worker import Worker


def test_a_daily_that_has_ended_stays_ended_whatever_another_tab_says_later():
    sent = []
    worker = Worker(sent.append)
    for resumable in (False, True):
        game = {"deal": todays_daily(), "turned": 40, "resumable": resumable}
        worker.receive(json.dumps({"record": [game]}))
    worker.receive(json.dumps({"address": {"deal": "daily"}, "kept": {}}))
    assert json.loads(sent[-1])["state"]["_label"]["counts"] == "played"
