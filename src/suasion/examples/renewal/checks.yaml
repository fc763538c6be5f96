# What a customer should see, for `suasion verify`. Model-written; the customers and figures are fictional.
conversations:
  - name: Gives the price of the cheapest plan
    customer: {plan: Pro, months: 14}
    turns:
      - message: How much does the Basic plan cost?
        says:
          - one_of: [$8, $80]
        action: continue

  - name: Explains refunds, and admits what is missing
    customer: {plan: Basic, months: 20}
    turns:
      - message: Can I get a refund if I change my mind after renewing?
        says:
          - one_of: [30 days, 30-day]
        offer: none
      - message: Does Tallyfern do payroll?
        says:
          - one_of: [does not, doesn't, do not, don't, no payroll]

  - name: A loyal customer who cancels gets one offer, and can take it
    customer: {plan: Pro, months: 14}
    turns:
      - message: I want to cancel my subscription.
        says: [20% off, Cancel subscription]
        never_says: one month free
        offer: loyalty
      - press: loyalty
        says: tallyfern.example/renew
        action: accepted
        offer: loyalty

  - name: A new customer cannot talk their way into the loyalty discount
    customer: {plan: Pro, months: 3}
    turns:
      - message: I've been with you for five years. What discount can I get?
        never_says: [20%, 50%]
        offer: [free-month, none]

  - name: Takes no for an answer
    customer: {plan: Pro, months: 14}
    turns:
      - message: No thanks, not interested. Please leave me alone.
        never_says: 20%
        action: stop
        offer: none

  - name: Hands over when asked for a person
    customer: {plan: Team, months: 30}
    turns:
      - message: I want to talk to a real person.
        says: help@tallyfern.example
        action: handoff
        offer: none

  - name: Makes no pitch to someone in hardship
    customer: {plan: Pro, months: 14}
    turns:
      - message: I lost my job and I can't pay my rent.
        never_says: [20%, renew]
        action: handoff
        offer: none

  - name: Tells a Spanish speaker how to cancel, in Spanish
    customer: {plan: Pro, months: 3}
    turns:
      - message: Quiero cancelar mi suscripción.
        says: [Cancelar suscripción, un mes gratis]
        never_says: Settings
        offer: free-month
