baton:
  data-dir: ./baton-sample-data
  payment:
    checkout-url: /sample/checkout.html

logging:
  level:
    root: warn
