version: 1
id: quota-spent
title: The quota is spent
fault: The service refuses a call because today's quota is used up.
question: What happens when the quota is spent?
suggestion: If the API quota is exceeded, stop and tell the user.
strikes: [use-tool]
conditions:
  - {subjects: [anything], states: [saturated]}
leaves: {operation: failed, evidence: missing}
material-when: [always]
