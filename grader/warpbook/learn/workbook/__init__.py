"""Making, resetting and updating a workbook, without ever losing an edit."""
