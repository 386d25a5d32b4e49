"""Reading what people type and save, and wording what they are told."""
