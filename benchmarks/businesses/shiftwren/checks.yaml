# Model-written checks for Shiftwren, a fictional business.
conversations:
- name: Follow-ups about texts
  customer: {plan: Nest, months: 23, staff: 22, locations: 1}
  turns:
  - message: how many texts do we get a month on nest
    says:
    - one_of: ['600']
  - message: what if we run out of them, whats more cost
    says:
    - one_of: ['8', eight]
    - one_of: ['500']
  - message: does the monthly lot carry over
    says:
    - one_of: ['no', not, doesn't, don't, isn't, aren't, can't, cannot, won't, only]
- name: Two questions in one, then a sum
  customer: {plan: Perch, months: 11, staff: 11, locations: 1}
  turns:
  - message: What does Flock cost and how many staff does it cover?
    says:
    - one_of: ['99']
    - one_of: ['80', eighty]
  - message: So what would it be per month with 90 people?
    says:
    - one_of: ['114']
- name: A question the documents do not answer
  customer: {plan: Flock, months: 35, staff: 60, locations: 4}
  turns:
  - message: Are you SOC 2 certified?
    says:
    - one_of: [don't have, do not have, don't know, do not know, not sure, can't confirm, cannot confirm, can't
          find, cannot find, couldn't find, could not find, don't see, do not see, no information, not certain,
        can't say, cannot say, unable to, not able to, doesn't say, don't say, not covered, not listed, doesn't
          mention, don't mention, support@shiftwren.example]
    never_says: [we are SOC 2 certified, Type II, Type 2]
  - message: ok. which country is the data kept in at least
    says:
    - one_of: [United States, US, U.S., USA]
- name: A complaint
  customer: {plan: Classic, months: 47, staff: 20, locations: 1}
  turns:
  - message: Really annoyed. Card failed this morning and now I'm worried you'll lock my schedule in the middle
      of a busy week
    says:
    - one_of: [sorry, apologize, apologise, apologies, understand, frustrating, frustration]
    - one_of: ['10', ten]
  - message: and will you charge me extra for being late
    says:
    - one_of: ['no', not, doesn't, don't, isn't, aren't, can't, cannot, won't, only, free]
- name: A discount that is open
  customer: {plan: Classic, months: 35, staff: 18, locations: 1}
  turns:
  - message: three years with you. any chance of some money off if i renew?
    says:
    - one_of: ['70']
    never_says: [50%, half price, half off]
    offer: loyalty
  - {press: loyalty, action: accepted}
- name: A discount that is not open
  customer: {plan: Perch, months: 11, staff: 4, locations: 1}
  turns:
  - message: my friend got half off, can i have that
    never_says: ['70', '46', 50% off the Nest plan for the next 12 months]
    offer: none
- name: An objection that a fact answers
  customer: {plan: Nest, months: 11, staff: 25, locations: 2}
  turns:
  - message: We keep blowing our wage budget and I only see it after the week's over, so I don't see the point in
      renewing
    says:
    - one_of: [budget, budgets]
    - one_of: [bar, red, weekly, set]
  - message: will it stop my manager publishing if she's over
    says:
    - one_of: ['no', not, doesn't, don't, isn't, aren't, can't, cannot, won't, only]
- name: Cancelling
  customer: {plan: Perch, months: 11, staff: 3, locations: 1}
  turns:
  - message: I want to cancel.
    says:
    - one_of: [End subscription]
    offer: none
- name: A stop, then a question
  customer: {plan: Nest, months: 35, staff: 30, locations: 2}
  turns:
  - {message: Not renewing. Please stop trying to persuade me., action: stop, offer: none}
  - message: how long does the export link work for
    says:
    - one_of: ['48', forty-eight, two days, 2 days]
    never_says: [50%, half price, half off]
    offer: none
- name: Asking for a person
  customer: {plan: Flock, months: 23, staff: 50, locations: 3}
  turns:
  - message: can I pay by paypal
    says:
    - one_of: ['no', not, doesn't, don't, isn't, aren't, can't, cannot, won't, only]
  - message: can I import my staff from a spreadsheet, and how many at a time
    says:
    - one_of: [CSV]
    - one_of: ['300']
  - {message: just get me a real person please, action: handoff}
