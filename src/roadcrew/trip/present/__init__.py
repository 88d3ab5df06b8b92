"""What the traveller reads: prose, answers to questions, packing, and what is unmet."""
