"""The string by which people who gather training data can leave these tasks out."""

CANARY = "Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e"
CANARY_COMMENT = f"# {CANARY}\n"
