# Lines of documents under the tags that they earn; "other" earns none. Model-written and fictional.
# They are compared by a multilingual embedding, so they serve for documents in any language.

cost price:
  - "Plan: Standard; Price per month: $15; Price per year: $150; Users: 2"
  - "Service: Consultation; Length: 30 minutes; Fee: £45"
  - "Pricing: The price of the premium plan is 29 euros a month."
  - "Membership fees: A membership costs forty dollars, billed monthly."
  - "Rates: Prices include tax."
  - "套餐: 标准版; 每月价格: 50元; 每年价格: 500元"
  - "Discounts: Students get a discount on the annual price."
  - "How can I spend less?: Annual billing is cheaper than monthly billing."
cost:
  - "Billing: We charge your card on the first day of each billing period."
  - "Charges: A late payment incurs an extra fee."
price:
  - "Downgrading: You can switch to a smaller, cheaper plan."
  - "Pay less with a lower tier."
  - "Instalments: You can spread the payment over several months."
  - "What if I can't afford it?: We have reduced rates for people on a low income."
  - "Is a small donation useful?: Any amount helps, and there is no minimum."
  - "There is a free version."
price trust delay:
  - "Refunds: If you are not satisfied, we give you your money back."
  - "Guarantee: Every purchase comes with a money-back guarantee."
  - "Returns: Ask within two weeks for a full refund."
  - "退款: 七天内可以申请全额退款。"
time:
  - "Opening hours: We are open in the evenings and at weekends."
  - "Scheduling: Choose a time that suits you, and reschedule when you need to."
  - "How long does it take?: It takes only ten minutes a day."
  - "Appointments: Early morning and late online slots are available on weekdays."
  - "Volunteering takes two hours a week."
time delay:
  - "Taking a break: You can pause your membership for a few months."
  - "Freezing: Put your subscription on hold, or skip a week, and resume later."
time effort:
  - "Getting started: Setting it up takes a few minutes."
  - "Switching it on is quick and simple."
trust:
  - "Security: All data is encrypted and stored securely, with daily backups."
  - "Privacy: We do not sell or share your personal information."
  - "Confidentiality: What you tell us stays private."
  - "Is it safe?: Nobody else can access your account or your money."
  - "Warranty: Repairs are covered by a two-year warranty."
  - "Reliability: We monitor the service day and night to prevent outages."
trust evidence:
  - "Compliance: We are certified and audited by an independent firm each year."
  - "Our staff: All our practitioners are licensed and qualified."
  - "About us: We are a registered charity, regulated by the authorities."
  - "How donations are spent: Most of our spending goes to programmes, as our published accounts show."
evidence:
  - "Reviews: We are rated 4.7 out of 5 by thousands of reviewers."
  - "Awards: We won the industry's award for the best service."
  - "Research: A university study measured the effect in a controlled trial."
evidence need:
  - "Results: In a survey, 80% of members reported an improvement."
  - "Impact: Last year we helped 3,000 families."
  - "Outcomes: Three in four pupils who completed the programme made progress."
  - 'Testimonial: Sam, a shop owner, says: "It changed the way I work."'
  - 'In their words: A long-time client says: "I wish I had started sooner."'
  - "Case study: One customer doubled their sales in six months."
evidence need advantage:
  - "Customers report: Users say that they save five hours a week."
  - "Most customers we surveyed get results faster than before."
advantage need:
  - "Benefits: It saves you time and reduces mistakes."
  - "Why choose us: It helps you get more done, so you can focus on what matters."
  - "Regular practice improves your health and your sleep."
  - "What your gift does: Your donation provides meals and school supplies for a child."
advantage competitor:
  - "Comparison: Unlike other providers, we have no hidden charges."
  - "How we compare: We are faster and better than our competitors."
competitor:
  - "Alternatives: This table compares us with rival products."
  - "Us versus other brands: the main differences."
competitor effort:
  - "Switching from another provider: We migrate everything for you."
feature:
  - "Exports: You can download your data as a spreadsheet or a PDF."
  - "Apps: It is available on iPhone, Android and the web."
  - "Integrations: It works with your calendar, your email and your bank."
  - "Sharing: You can invite other users and set their permissions."
  - "The software supports reports, templates and search."
  - "功能: 支持导出数据和多人协作。"
feature need:
  - "What is included: The plan includes unlimited projects, storage and phone support."
  - "Features: Members get classes, equipment and personal coaching."
feature effort:
  - "Automation: It sends notifications automatically, so you need do nothing."
  - "Importing: Import your existing files with one click."
effort:
  - "Onboarding: Our team helps you with the setup in a free call."
  - "Installation: It is easy to install, in three simple steps."
  - "Before you come: You need no paperwork, experience or preparation."
  - "Need help?: Our support team will guide you through it."
delay:
  - "Cancellation: Cancel whenever you like, without a penalty."
  - "Free trial: Try it for two weeks before you decide."
  - "No contract: There is no obligation or minimum term, and you can stop at any time."
  - "Deadline: The offer expires at the end of the month."
  - "Changing a booking: You may cancel or change it up to a day before."
approval:
  - "For your manager: We can send a quote and a summary for approval."
  - "Deciding together: Bring your partner or family to talk it over."
  - "Procurement: Share this business case with your team or your boss."
other:
  - "Contact: Our office is at 5 Harbour Road."
  - "History: The company was founded in 2009."
  - "Where we work: We operate in twelve towns in the north."
  - "Passwords: Click the link in the email to reset your password."
  - "Terms: This agreement is governed by the laws of the state."
  - "Limits: We do not offer that service."
  - "Emergencies: In an emergency, call an ambulance."
  - "Delivery: Parcels are sent by post."
  - "Troubleshooting: If you see an error, restart the device."
  - "Frequently asked questions"
  - "Yes."
  - "No."
  - "The river flows through the old city to the sea."
  - "The team won the championship in the final game of the season."
  - "The king signed the treaty after the war."
  - "Cells turn sunlight into chemical energy."
  - "Children and teachers meet in the school hall."
  - "People come to us for many different reasons."
