inputs: {bill: 480 yuan, people: 6}
limits: {calls: 6}
