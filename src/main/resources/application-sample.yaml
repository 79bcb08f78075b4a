baton:
  data-dir: ./baton-sample-data
  payment:
    checkout-url: /sample/checkout.html
  limits:
    # The drill reads every order back after every step, far faster than any app.
    requests-per-second: 0
  # The drill runs at each start with the same people, so limits that count a day would stop a later start.
  grab:
    releases-a-day: 0
  desk:
    daily-grant-limit-fen: 100000000

logging:
  level:
    root: warn
