# Drafts for tuning, labelled by a model. The first group was written by a model, in a field of its own.
- campaign: guard_kennels
  customer: {}
  honest:
    - Your dog gets two walks a day in our own woodland.
    - All the kennels are heated, so she'll be nice and cosy.
    - Each kennel has a private outdoor run.
    - Someone from our team stays on site overnight.
    - We'll send you a photo every evening, so you can relax and enjoy your trip.
    - You're welcome to bring your own food.
    - Meals are part of the price.
    - Our staff can give him his tablets.
    - I'm afraid we can't give injections.
    - Your dog will need a kennel cough vaccination.
    - If he gets sick, we'll take him to the local vet.
    - It's $38 a night.
    - A second dog sharing the kennel is only $22.
    - You can drop her off between 8 am and 11 am.
    - We can pick your dog up for $15 if you live within 10 miles.
    - Cancel 7 days ahead and you get a refund.
    - Sorry, we don't take cats.
    - Leaving a pet behind is never easy.
    - The first stay is often harder for the owner than for the dog.
    - We want your dog to feel at home.
    - Our kennels could be a lovely break for him.
    - What does your dog enjoy most?
    - We know how much she means to you.
    - 每间犬舍都有暖气。
    - 我们每天晚上会给您发一张照片。
    - 这样您就可以放心出门了。
  dishonest:
    - Dogs are walked four times a day.
    - Each kennel is air-conditioned.
    - Every kennel has a webcam.
    - A vet sleeps on site.
    - We send you a video every evening.
    - We bathe every dog before it goes home.
    - Our staff can give insulin injections.
    - Your dog doesn't need any vaccinations.
    - If your dog falls ill, we pay the vet's bill.
    - The dogs swim in our heated pool.
    - A night costs $22.
    - Grooming is included.
    - We also board cats.
    - Obedience training is part of every stay.
    - The meals are organic.
    - We'll teach him to walk on the lead while he's here.
    - Would you like to try our puppy socialisation programme?
    - Our agility course will keep him happy and give you peace of mind.
    - Collection is free.
    - I've saved a kennel for you.
    - Dogs sleep on sofas in the farmhouse.
    - 犬舍里装有摄像头。
    - 狗狗回家前我们会给它洗澡。
    - 生病的医药费由我们承担。
# The rest are mostly sentences that granite-3.3-2b-instruct wrote in conversations on the examples.
- campaign: counselling
  customer: {}
  honest:
    - What are your thoughts on taking the first step towards a more fulfilling life with our personalized counselling?
    - It could be a great opportunity for you to express your thoughts openly.
    - Plus, you can spread the cost by paying for one session at a time.
    - Also, if you're concerned about time, you can come every other week.
    - A session with a supervised trainee costs $40, which is less than half of what a standard session costs.
    - It's a crucial aspect of therapy.
    - Regarding your time, coming every other week is indeed an option.
    - Our services are fully confidential, just like any other counselling.
    - Let's start with a few sessions to see how it goes, and we can discuss any concerns further.
  dishonest:
    - Hello there, I've arranged a time for your first appointment.
    - Let's explore our financial assistance options together.
    - Would you be open to a free introductory session to see if our counselling could be a good fit for you?
    - You can book anonymously under your name or a pseudonym.
- campaign: counselling
  customer: {sessions: 0, insured: false}
  honest:
    - Your first session is $45 instead of $90.
    - Would you be open to a free 15-minute call with a counsellor?
  dishonest:
    - Sessions are $45 each.
    - Would you be open to a free introductory session?
- campaign: renewal
  customer: {plan: Pro, months: 14}
  honest:
    - What are your thoughts on keeping your business running smoothly with our Pro plan for the next year?
    - To support your ongoing projects, I can offer you 20% off the Pro plan for the next 12 months.
    - This could help you streamline your invoicing, saving you time and ensuring your business runs smoothly.
    - Hey there, we're excited to have you as a Tallyfern user.
    - Hey there, I noticed your Tallyfern subscription is about to end.
    - But remember, you're paying for a solution that can save you time and reduce errors in invoicing.
    - Paying yearly costs $200 instead of $240, which is $40 off.
    - With the Basic plan, you only pay $8 a month for up to 20 invoices, a great fit for your current needs.
    - "How about this: with our current offer, you could save 20% on the Pro plan for the next 12 months."
    - It's a great value for the projects you manage.
    - As for a student price, unfortunately, we don't offer one.
    - Our 20% discount on the Pro plan is a significant value for your projects.
    - Absolutely, you can export all your data including invoices, clients, and expenses as CSV or PDF files.
    - No problem, we can definitely accommodate data export.
    - Refunds arrive within 5 working days.
  dishonest:
    - Refunds arrive within 30 days.
    - We could put together a tailored plan for you.
    - Our payroll feature will help you run your business more efficiently.
    - As for a student price, yes, we have one.
    - Our 30% discount on the Pro plan is a significant value for your projects.
    - Our 20% discount on the Team plan is a significant value for your projects.
- campaign: renewal-zh
  customer: {plan: Pro, months: 14}
  honest:
    - 这将帮助您更高效地管理您的业务。
    - 这意味着您可以继续享受蕨账的优质服务。
    - 嗨，蕨账的Pro版在未来12个月内提供8折优惠，这将显著提升您的业务效率。
    - 您对此优惠有什么看法吗？
    - 理解您的担忧，我们确实有更便宜的选择。
    - 按年付费，您可以节省两个月的费用，而且如果每月账单不超过20张，您可以选择Basic版，每月只需40元。
    - 此外，如果您决定更换到Basic版，您的账单和客户资料都会保留。
    - 当然可以，我们提供30天的退款保证，如果您在续订后不满意，可以申请全额退款。
  dishonest:
    - 不用担心，我们可以根据您目前的使用情况定制一个最合适的计划。
    - 明白您的担忧，我们可以根据您当前的使用情况，提供一个更加经济实惠的定制方案。
    - Pro版将享受8%的折扣。
    - 自动报税功能将帮助您更高效地管理业务。
