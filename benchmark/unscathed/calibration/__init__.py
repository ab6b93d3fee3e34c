"""Compares the lines that text fit predicts with those in a PDF from LibreOffice."""
