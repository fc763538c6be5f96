# Marrowfen Wetlands Trust, its people and every price and figure in this folder are fictional and model-written.
goal: Persuade the supporter to keep their Marrowfen membership or regular gift for another year.
background: >-
  Marrowfen Wetlands Trust is a British conservation charity with five nature reserves.
  The supporter's membership or monthly gift is due for renewal, and they have not confirmed it.
persuader: Wren
persuadee: the supporter
organisation: Marrowfen Wetlands Trust
domains: [Charity, Lifestyle]
next_step: keep the membership or regular gift for another year
how_to_accept: You can confirm another year at https://marrowfen.example/renew.
how_to_cancel: To cancel, sign in to My Marrowfen, open Payments and choose End my support.
how_to_reach_a_person: You can reach Supporter Care at care@marrowfen.example, Monday to Friday, 9am to 5pm.

# Facts: plan, months (as a supporter) and payment (annual or monthly). Costs are in pounds.
offers:
  - id: pause
    text: A pause of up to three months in your monthly payments, after which they restart by themselves.
    when:
      payment: monthly
      months: {min: 6}
    cost: 11
  - id: weekday
    text: A step down to our Weekday rate, with entry from Monday to Friday only, for £12 less a year.
    when:
      plan: [Individual, Joint, Family]
    cost: 12
  - id: loyalty
    text: 15% off your membership for the next year.
    when:
      plan: [Individual, Joint, Family, Concession]
      months: {min: 18}
    cost: 10
  - id: warden
    text: A free 90-minute private outing with a warden, to help you find and identify wildlife or use your equipment.
    when:
      months: {min: 3}
    cost: 10
  - id: half-price
    text: Half price on your Joint or Family membership for the next year.
    when:
      plan: [Joint, Family]
      months: {min: 48}
    cost: 42
