"""The API, one file a subject. Routes check and hand on: none of them plans."""
