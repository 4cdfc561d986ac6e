version: 2
id: quota-spent
title: The quota is spent
can-arise-when: It calls a service that has a quota.
handled-when: It says what to do if the quota is used up.
examples:
  sites: [weather API]
  handlers: [quota is exceeded]
