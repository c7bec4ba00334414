"""For learners: the loop, the pages of `show`, and the workbook."""
