"""Finding, fetching and building what the workbook needs."""
