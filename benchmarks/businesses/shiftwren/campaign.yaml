# Shiftwren, its people and every price and figure in this folder are fictional and model-written.

goal: Persuade the customer to renew their Shiftwren subscription.

background: >-
  Shiftwren is staff-scheduling and time-clock software for cafés, shops, clinics and small hotels.
  The customer's 12-month term is about to end, and they have not renewed yet.

persuader: Jules
persuadee: the customer
organisation: Shiftwren
domains: [Business, Technology]
next_step: renew the subscription

how_to_accept: You can confirm your renewal at https://shiftwren.example/renew.
how_to_cancel: To cancel, open Account, then Plan and billing, and choose End subscription.
how_to_reach_a_person: You can reach our support team at support@shiftwren.example, Monday to Saturday.

# Costs are in US dollars. A year is worth $348 on Perch, $528 on Classic, $708 on Nest and $1,188 on Flock.
offers:
  - id: pause
    text: Renew and pause your subscription for up to 4 months, with nothing to pay while it is paused and all your data kept.
    when:
      plan: [Nest, Flock, Classic]
      months: {min: 6}
    cost: 120
  - id: nest-lite
    text: Step down to Nest Lite at $46 a month, which keeps every Nest feature for one location and up to 20 staff.
    when:
      plan: Nest
      locations: 1
      staff: {max: 20}
    cost: 156
  - id: loyalty
    text: $70 off your next 12 months when you renew.
    when:
      months: {min: 18}
    cost: 70
  - id: setup-session
    text: A free 90-minute video session in which a specialist sets up your account with you and trains your managers, when you renew.
    when:
      staff: {min: 5}
    cost: 80
  - id: half-price
    text: 50% off the Nest plan for the next 12 months.
    when:
      plan: Nest
      months: {min: 18}
    cost: 354
