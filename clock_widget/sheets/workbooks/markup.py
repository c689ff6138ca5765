"""XML without its namespaces, which differ between editions of one format."""

from xml.etree.ElementTree import Element


def tag_of(element: Element) -> str:
    return _plain(element.tag)


def attributes_of(element: Element) -> dict[str, str]:
    return {_plain(name): value for name, value in element.items()}


def _plain(name: str) -> str:
    return name.rpartition("}")[2]
