# How many minutes later than in China (lunch about 12:00, dinner about 18:15) people sit down: [lunch, dinner].
# Model-written from general knowledge.
ES AR UY: [75, 135]
GR CY MX CL: [60, 105]
IT PT MT VA SM IN: [30, 90]
FR MC BE LU AD TR AE QA EG MA BR HR: [15, 60]
GB IE US CA AU NZ DE AT CH NL CZ PL HU DK SE SG MY HK MO: [0, 30]
