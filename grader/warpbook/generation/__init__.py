"""Writing text with a real model and the answer to ch19.language_model."""
