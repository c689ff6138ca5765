"""Reading results from spreadsheets."""
