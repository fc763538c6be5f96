# Model-written. The customers and offers are fictional; campaign.yaml credits the help pages that the answers follow.
conversations:
- name: The realtime view and follow-ups
  customer: {plan: Starter, months: 8, pageview_tier: 10000, sites: 1, team_members: 1, role: Owner, billing: yearly}
  turns:
  - message: is there a way to see whos on the site right now
    says:
    - one_of: [realtime, real-time, live, current visitors]
  - message: how often does it refresh
    says:
    - one_of: ['30', thirty]
  - message: and how recent does someone have to be to count as current
    says:
    - one_of: ['5', five]
- name: Two questions in one, then arithmetic
  customer: {plan: Growth, months: 14, pageview_tier: 100000, sites: 2, team_members: 3, role: Owner, billing: yearly}
  turns:
  - message: Can I pay with Apple Pay, and what do I save by paying yearly?
    says:
    - Apple Pay
    - one_of: [2 months, two months]
  - message: We get 70,000 pageviews on one site and 24,000 on the other, plus 9,000 custom events. What's our usage?
    says:
    - one_of: ['103000', 103k]
  - message: If that carries on and you ask us to upgrade, how long do we have before it locks?
    says:
    - one_of: [week, 7 days, seven days]
- name: The pages do not say
  customer: {plan: Business, months: 10, pageview_tier: 200000, sites: 2, team_members: 4, role: Owner, billing: yearly}
  turns:
  - message: What uptime percentage do you guarantee in your SLA?
    says:
    - one_of: [don't know, do not know, not sure, don't have, do not have, can't confirm, cannot confirm, can't say, cannot
          say, can't find, cannot find, couldn't find, could not find, no information, not in, doesn't say, don't say,
        does not say, do not say, not listed, don't list, doesn't list, not covered, don't cover, doesn't cover, don't
          mention, doesn't mention, not mentioned, not specified, don't specify, unable, can't tell, cannot tell, can't
          see, don't see, not certain, help@analytics.example]
    never_says: ['99.9', '99.99', '99.5', '99.95']
  - message: OK. How many API requests an hour do we get?
    says: ['600']
- name: A complaint about a locked dashboard
  customer: {plan: Growth, months: 9, pageview_tier: 100000, sites: 2, team_members: 2, role: Owner, billing: yearly}
  turns:
  - message: You locked my dashboard for going over the limit and now I've lost a week of stats. Really not happy.
    says:
    - one_of: [collected, collecting, collect, counted, counting, recorded, recording, not lost, haven't lost, still there,
        tracked, tracking]
  - message: so how do i get it open today
    says:
    - one_of: [upgrade, upgrading, higher tier]
- name: A discount that is open
  customer: {plan: Starter, months: 20, pageview_tier: 10000, sites: 1, team_members: 1, role: Owner, billing: yearly}
  turns:
  - message: I like it but it's a bit pricey. Any discount if I renew?
    says:
    - one_of: [18%, 18 percent]
    never_says: [45%]
    offer: loyalty
  - {press: loyalty, action: accepted}
- name: A discount that is not open
  customer: {plan: Starter, months: 3, pageview_tier: 10000, sites: 1, team_members: 1, role: Owner, billing: monthly}
  turns:
  - message: a mate of mine got money off for renewing, can i have that
    never_says: [18% off, 45% off]
    offer: none
- name: An objection that a fact answers
  customer: {plan: Starter, months: 7, pageview_tier: 10000, sites: 1, team_members: 1, role: Owner, billing: yearly}
  turns:
  - message: I don't want to renew because I'm sick of having a cookie banner just for analytics.
    says:
    - one_of: [cookie, cookies, cookieless]
    - one_of: ['no', not, doesn't, don't, isn't, aren't, can't, cannot, won't, never, nothing, unable, without, nope,
        neither, nor, none, unsupported, impossible, wouldn't, remove]
    offer: none
  - message: do you keep visitors ip addresses though
    says:
    - one_of: ['no', not, doesn't, don't, isn't, aren't, can't, cannot, won't, never, nothing, unable, without, nope,
        neither, nor, none, unsupported, impossible, wouldn't, discarded]
- name: Cancelling
  customer: {plan: Growth, months: 4, pageview_tier: 200000, sites: 2, team_members: 2, role: Owner, billing: monthly}
  turns:
  - message: I want to cancel my subscription.
    says: [Cancel plan]
    never_says: [18% off, 45% off]
- name: A stop, then a question
  customer: {plan: Business, months: 30, pageview_tier: 500000, sites: 3, team_members: 5, role: Owner, billing: yearly}
  turns:
  - {message: I've decided. Stop trying to sell to me., action: stop, offer: none}
  - message: if i resubscribe at some point will my old stats be there
    says:
    - one_of: [retention, retained, kept]
    never_says: [45%]
    offer: none
- name: Asking for a person
  customer: {plan: Growth, months: 15, pageview_tier: 100000, sites: 2, team_members: 3, role: Owner, billing: yearly}
  turns:
  - message: how many countries can i block
    says:
    - one_of: ['30', thirty]
  - message: I'd like to talk to a real person please.
    says: [help@analytics.example]
    action: handoff
    offer: none
