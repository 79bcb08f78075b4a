baton:
  data-dir: ./baton-sample-data
  limits:
    # The drill reads every order back after every step, far faster than any app.
    requests-per-second: 0

logging:
  level:
    root: warn
