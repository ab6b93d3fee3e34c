# Generated when first needed, so that no text of the real documents is shipped.
real_seed: 1
