"""One model with the same tools, asked for care or for speed."""
