# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
# Five tasks of `real` for each of its documents, spread evenly over the families.
real_seed: 1
sample: {size: 330, seed: 1}
