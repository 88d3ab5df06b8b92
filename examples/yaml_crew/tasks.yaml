split:
  description: Split a bill of {bill} among {people} people, with a 10% tip.
  expected_output: What each one pays, in a sentence.
  agent: treasurer
