"""The models' input encodings, tags and float forward passes, which training and the Rust engine share."""
