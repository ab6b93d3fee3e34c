"""What a pipeline's ledger claims, held against the graded attempts of a run."""
