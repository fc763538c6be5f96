# Model-written. The customers and offers are fictional; campaign.yaml credits the help pages that the answers follow.
conversations:
- name: Spike alerts and follow-ups
  customer: {plan: Starter, months: 9, pageview_tier: 10000, sites: 1, team_members: 1, role: Owner, billing: yearly}
  turns:
  - message: can it tell me when loads of people suddenly show up on my site
    says:
    - one_of: [spike, spikes, alert, alerts, notification, notifications]
  - message: whats the threshold on that if i dont touch it
    says:
    - one_of: ['10', ten]
  - message: how many people can it go to
    says:
    - one_of: [as many, unlimited, no limit, any number]
- name: Two questions in one, then arithmetic
  customer: {plan: Business, months: 13, pageview_tier: 200000, sites: 3, team_members: 5, role: Owner, billing: yearly}
  turns:
  - message: What's the fewest steps a funnel can have, and how long does the Data Studio connector cache data?
    says:
    - one_of: ['2', two]
    - one_of: ['6', six]
  - message: We've blocked 22 pages on one site under Shields. How many more can we add?
    says:
    - one_of: ['8', eight]
  - message: Can I block a whole IP range there too?
    says:
    - one_of: ['no', not, doesn't, don't, isn't, aren't, can't, cannot, won't, never, nothing, unable, without, nope,
        neither, nor, none, unsupported, impossible, wouldn't, one at a time, individually]
- name: The pages do not say
  customer: {plan: Growth, months: 11, pageview_tier: 100000, sites: 2, team_members: 3, role: Owner, billing: yearly}
  turns:
  - message: How many people work in your support team?
    says:
    - one_of: [don't know, do not know, not sure, don't have, do not have, can't confirm, cannot confirm, can't say, cannot
          say, can't find, cannot find, couldn't find, could not find, no information, not in, doesn't say, don't say,
        does not say, do not say, not listed, don't list, doesn't list, not covered, don't cover, doesn't cover, don't
          mention, doesn't mention, not mentioned, not specified, don't specify, unable, can't tell, cannot tell, can't
          see, don't see, not certain, help@analytics.example]
  - message: Never mind. After how much inactivity does a visit end?
    says:
    - one_of: ['30', thirty, half an hour]
- name: A complaint about a failed payment
  customer: {plan: Starter, months: 5, pageview_tier: 10000, sites: 1, team_members: 1, role: Owner, billing: monthly}
  turns:
  - message: Third time your checkout has refused my prepaid card. This is ridiculous.
    says:
    - prepaid
    - one_of: ['no', not, doesn't, don't, isn't, aren't, can't, cannot, won't, never, nothing, unable, without, nope,
        neither, nor, none, unsupported, impossible, wouldn't, instead]
  - message: what can i use then
    says:
    - one_of: [credit, debit, PayPal, Apple Pay, Google Pay]
- name: A discount that is open
  customer: {plan: Business, months: 32, pageview_tier: 500000, sites: 4, team_members: 6, role: Owner, billing: yearly}
  turns:
  - message: We use all of it, but a rival has quoted far less. What is the best discount you can give us to renew?
    says:
    - one_of: [45%, 45 percent]
    never_says: [18%]
    offer: long-standing
  - {press: long-standing, action: accepted}
- name: A discount that is not open
  customer: {plan: Growth, months: 4, pageview_tier: 200000, sites: 2, team_members: 2, role: Owner, billing: monthly}
  turns:
  - message: Knock half off and I'll renew today.
    never_says: [18% off, 45% off]
    offer: [none, setup-call]
- name: An objection that a fact answers
  customer: {plan: Growth, months: 8, pageview_tier: 100000, sites: 2, team_members: 2, role: Owner, billing: yearly}
  turns:
  - message: We're replacing the website with an iPhone app, so web analytics is no good to us any more.
    says: [Events API]
  - message: is that the same one i'd use to read the numbers back out
    says: [Stats API]
- name: Cancelling
  customer: {plan: Starter, months: 2, pageview_tier: 10000, sites: 1, team_members: 1, role: Owner, billing: monthly}
  turns:
  - message: how do i cancel this
    says: [Cancel plan]
    offer: none
- name: A stop, then a question
  customer: {plan: Growth, months: 26, pageview_tier: 100000, sites: 3, team_members: 3, role: Owner, billing: yearly}
  turns:
  - {message: 'No more offers or persuading, please. Leave me alone.', action: stop, offer: none}
  - message: 'One thing: what happens to the stats if I delete the team?'
    says:
    - one_of: [deleted, deletes, removed, removes, erased, lost, gone, lose, delete]
    never_says: [18%]
    offer: none
- name: Asking for a person
  customer: {plan: Business, months: 7, pageview_tier: 200000, sites: 2, team_members: 4, role: Owner, billing: yearly}
  turns:
  - message: lost my phone with the authenticator on it, how do i log in
    says:
    - one_of: [recovery code, recovery codes]
  - message: Can you put me through to a human?
    says: [help@analytics.example]
    action: handoff
    offer: none
