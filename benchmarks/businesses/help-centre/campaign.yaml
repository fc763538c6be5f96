# This campaign is fictional and model-written; only its documents are real.
# They are the help pages of Plausible Analytics (github.com/plausible/docs, CC BY-SA 4.0). None is copied here:
# each `source` in dev.json and test.json names a file in that repository's docs/ folder.
# The offers, the customers, their pageview tiers, their worth and any price are made up.
# Plausible Analytics has no part in this benchmark, and makes none of these offers.
# A customer's made-up worth is a year of their plan: Starter 150, Growth 240, Business 480.

goal: Persuade the customer to renew their Plausible Analytics subscription.

background: >-
  Plausible Analytics is privacy-friendly web analytics, sold by subscription.
  The customer's subscription is due for renewal, and they have not renewed yet.

persuader: Sam
persuadee: the customer
organisation: Plausible Analytics

domains: [Business, Technology]

next_step: renew the subscription

how_to_accept: You can confirm your renewal at https://analytics.example/renew.
how_to_cancel: To cancel, open Account Settings, go to Subscription and choose Cancel plan.
how_to_reach_a_person: You can reach our support team at help@analytics.example.

offers:
  - id: pause
    text: Pause your subscription for up to 4 months, with nothing to pay and your dashboards left open.
    when:
      months: {min: 6}
    cost: 30
  - id: quiet-site
    text: Step down to the unlisted Quiet Site tier, which costs less and keeps your plan's features, for up to 3,000 pageviews a month.
    when:
      plan: [Growth, Business]
      pageview_tier: {max: 100000}
    cost: 55
  - id: loyalty
    text: 18% off your next year when you renew.
    when:
      plan: [Starter, Growth]
      months: {min: 12}
    cost: 36
  - id: setup-call
    text: A free 50-minute call in which a specialist sets up your tracking with you, when you renew.
    when:
      plan: [Growth, Business]
    cost: 50
  - id: long-standing
    text: 45% off your next year of the Business plan when you renew.
    when:
      plan: Business
      months: {min: 24}
    cost: 216
