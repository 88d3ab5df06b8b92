treasurer:
  role: Treasurer
  goal: Get every sum right
  tools: [calculator]
