# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
# Generated when first needed, so that no text of the real documents is shipped.
real_seed: 1
