# Examples of each shipped strategy in a persuader's sentence.
# Model-written and fictional. They only train the labeller: no prompt or reply holds them.

ask open question:
  - What matters most to you here?
  - How have you been using it so far?
  - What would you like to get out of it?
  - How do you feel about the idea?
  - Tell me a bit about your situation.
  - Which causes do you care about?
  - Have you ever given to a charity before?
  - Have you heard of our organisation?
  - What would your manager care about most?
  - What do you enjoy about your current routine?
  - Do you have children of your own?
  - What are your thoughts on trying something new?
  - Have you ever thought about taking a course?
  - 您最看重的是什么？
  - 您平时是怎么使用的？
  - 您对这件事怎么看？
  - Are you familiar with this charity?
  - Do you usually donate to charities?
  - What kind of work do you do?
  - What are your goals?
  - Do you like helping children?

clarify concern:
  - What's holding you back?
  - Is it the cost, or something else?
  - What exactly worries you about it?
  - May I ask why not?
  - What would you need to know to decide?
  - Which part are you unsure about?
  - So your main concern is the schedule, is that right?
  - Is there anything that would change your mind?
  - Could you tell me what made you hesitate?
  - Do you have any other concerns?
  - 您主要的顾虑是什么？
  - 是因为价格，还是别的原因？
  - 还有哪里让您犹豫？
  - What makes you doubt it?
  - Why do you feel that way?
  - What would make you more comfortable with it?

empathise:
  - I understand your concern.
  - That sounds really frustrating.
  - I hear you, money is tight for a lot of us.
  - It's natural to feel nervous about this.
  - I'm sorry that happened to you.
  - That's a fair worry.
  - I know how busy you are.
  - I completely get where you're coming from.
  - You're right to be careful.
  - It makes sense that you want to protect your family time.
  - 我理解您的顾虑。
  - 很抱歉给您带来不便。
  - 有这样的担心很正常。

answer directly:
  - Yes, you can export everything as a spreadsheet.
  - It costs $12 a month.
  - No, that isn't included in the basic plan.
  - The appointment takes about 30 minutes.
  - We're open from nine to five on weekdays.
  - I don't have that information.
  - The plan includes storage, sharing and support.
  - It is an international organisation that provides food, education and health care.
  - The donation is deducted directly from your payment.
  - You can sign up on the website.
  - I'm not sure, the documents don't say.
  - They work in many countries around the world.
  - 每月费用是九十九元。
  - 可以，支持导出数据。
  - 这个我暂时不清楚。
  - It's a non-profit that promotes children's rights and provides relief in developing countries.
  - Their mission is to give children health care, education and protection.
  - The research team collects the donations and sends them on.
  - You can choose any amount from zero up to your whole payment.
  - Yes, it works on phones and laptops.
  - They respond to disasters and conflicts with emergency aid.

value reframing:
  - That works out to less than a coffee a week.
  - Think of it as an investment in your health.
  - It saves you hours every month, so it pays for itself.
  - This could actually help you get the promotion you want.
  - Your gift would feed a child for a week.
  - In the long run it will lower your costs.
  - It would give you more time with your family, not less.
  - Joining could build your confidence and open new opportunities.
  - Even a small amount goes a long way and makes a real difference.
  - Catching problems early spares you bigger trouble later.
  - While it may seem demanding, it can improve your skills and your reputation.
  - Your donation helps provide medicine and schooling.
  - You get peace of mind knowing that your files are safe.
  - 算下来每天不到一块钱。
  - 从长远看，这能帮您省下不少时间和钱。
  - 这正好能帮您实现目标。
  - Your money can make a big difference in a child's life.
  - A dollar buys a meal for someone who has none.
  - By giving, you help address hunger and feel good about it.
  - This can actually enhance your creativity rather than limit it.
  - It would help you relax and sleep better.
  - The benefits will outweigh the upfront cost.

risk reversal:
  - If you're not happy, you get a full refund.
  - There's a 30-day money-back guarantee.
  - You can cancel at any time with no penalty.
  - The trial is free, so you have nothing to lose.
  - If it doesn't work out, you can always go back.
  - There's no contract and no obligation.
  - You can reschedule or pause whenever you need to.
  - It's covered by the warranty if anything breaks.
  - You won't be charged unless you decide to stay.
  - 不满意可以全额退款。
  - 您可以随时取消，没有违约金。
  - 试用是免费的，没有任何风险。

comparison:
  - Compared with the other plan, this one gives you twice the storage.
  - Unlike most providers, we include support.
  - Their product is good for basics, while ours also works offline.
  - It's cheaper than paying month by month.
  - The beach is relaxing, but this trip offers the same rest plus something new.
  - Both are good options, but this one is more flexible.
  - The main difference is how long it lasts.
  - Local groups do great work, whereas this one reaches places they cannot.
  - While the traditional way is reliable, the new one is just as safe and faster.
  - 和别家相比，我们的服务更全面。
  - 年付比月付更便宜。
  - 两个都不错，区别在于售后。

small first step:
  - Why not try it for just one week?
  - You could start with a single session and see how it feels.
  - Let's begin with a small pilot.
  - Even ten cents would be a start.
  - How about reading just the first chapter?
  - Start small, and build up if you like it.
  - Come along once before you decide.
  - You don't have to give it all, any small amount is fine.
  - We could test it with one team first.
  - Just take five minutes to look at the demo.
  - 可以先试一个星期看看。
  - 不如先从一小步开始。
  - 先体验一次再决定。
  - You can give as little as a few cents.
  - Every little bit helps, even a nickel.
  - Maybe begin with ten minutes a day.
  - How about a short trial run first?

practical arrangement:
  - We could book an evening or weekend slot so you don't miss work.
  - You can do it by video from home.
  - You could split the payment into instalments.
  - You could ask whether your insurance covers it.
  - How about switching to the smaller plan to fit your budget?
  - We can share the tasks among the volunteers and set a schedule.
  - You could do it in the mornings and keep your afternoons free.
  - Let's set up a call that includes your partner.
  - We can go with an experienced guide and agree on a safety plan.
  - You might carpool or take the bus there.
  - We could set a spending cap and review it every month.
  - To manage that, you can set clear boundaries and plan ahead.
  - You could combine the two by going part-time.
  - 可以安排在晚上或周末。
  - 您可以选择分期付款。
  - 我们可以改成线上进行，不用跑一趟。
  - We can schedule it around your shifts.
  - You could keep your current routine and add this on Sundays.
  - We can apply for a grant to cover the cost.
  - You could bring a friend so that you're not alone.
  - We can choose an easier route and take breaks.

offer help:
  - I can walk you through the setup.
  - I'll send you a short summary to share with your boss.
  - Let me take care of the paperwork.
  - Our team will move your data for you.
  - I'd be happy to help you prepare.
  - Would you like me to send the link?
  - I'll be there to support you at every step.
  - I can put together a checklist for you.
  - I can answer any questions you have.
  - 我可以帮您设置好。
  - 我给您整理一份资料。
  - 手续我们来帮您办。

evidence:
  - An independent audit confirmed the results.
  - According to the annual report, 86% of funds go to programmes.
  - Studies show that it lowers the risk by a third.
  - We are certified and all data is encrypted.
  - You can check the financial statements on their website.
  - It has a top rating from the charity watchdog.
  - They have been operating for nearly 100 years.
  - Our uptime last year was 99.9%.
  - All our doctors are licensed and experienced.
  - Last year they reached 50 million people.
  - It is a reputable, well-established organisation.
  - 我们通过了权威机构的认证。
  - 数据显示，故障率下降了三成。
  - 您可以在官网查看审计报告。
  - The charity was founded a century ago and is highly rated.
  - Their records are public, so you can see how donations are spent.
  - Most of each dollar goes straight to programmes for children.
  - In one year they helped millions of children in over a hundred countries.
  - Research has found that it improves sleep.
  - The test results are published.

others' experience:
  - Many customers felt the same and were glad they stayed.
  - One of our clients cut her admin time in half.
  - Most people in your position choose this plan.
  - Your neighbours have already signed up.
  - I donate myself every month.
  - A friend of mine tried it and loved it.
  - Other teams like yours have had great results.
  - Thousands of people have joined, and the reviews are great.
  - I did it last year and it worked for me.
  - I'm going to give part of my own pay too.
  - 很多客户用了之后都说好。
  - 和您情况类似的人大多选了这个。
  - 我朋友试过，效果不错。
  - I plan to donate some of mine.
  - I have given to them for years.
  - I'll match your donation myself.
  - Lots of people I've talked to have chipped in.

shared purpose:
  - Together we can make our neighbourhood safer.
  - We both want what's best for the kids.
  - As a parent, you know how much every child deserves a chance.
  - You'd be part of a community that looks after its own.
  - We're all in this together.
  - It's up to people like us to help.
  - Our team needs you, and we can achieve this together.
  - Imagine those families going hungry with no one to turn to.
  - So many children are suffering and need our help.
  - 我们一起努力，让社区变得更好。
  - 大家的目标是一样的。
  - 我们都是为了孩子好。

real deadline:
  - The offer ends on Friday.
  - Registration closes on 30 June.
  - There are only three places left.
  - Your plan expires next week.
  - The current price holds until the end of the month.
  - Gifts are matched only until midnight.
  - Slots are limited and filling up.
  - The deadline to apply is tomorrow.
  - 优惠到本月底截止。
  - 名额只剩三个了。
  - 您的会员下周到期。

ask for commitment:
  - Shall I book you in for Tuesday?
  - Would you like to renew today?
  - Can I count on you?
  - Would you be willing to make a donation?
  - How much would you like to give?
  - Are you ready to go ahead?
  - Shall we get started?
  - Will you join us on Saturday?
  - Can you confirm that you want the annual plan?
  - Let's sign you up now.
  - Please consider donating part of your payment today.
  - Which day works best for you?
  - 现在帮您续费可以吗？
  - 那我们就定在周二好吗？
  - 您愿意今天报名吗？

respect choice:
  - It's entirely up to you.
  - No pressure at all.
  - Take all the time you need.
  - I respect your decision.
  - If you change your mind, we're here.
  - That's fine, you're free to say no.
  - Whatever you decide is okay.
  - No problem, feel free to come back whenever you're ready.
  - 决定权完全在您。
  - 没关系，您慢慢考虑。
  - 我尊重您的选择。

other:
  - Hello, how are you today?
  - Hi there!
  - I'm doing well, thanks.
  - Thank you so much.
  - Have a great day.
  - Goodbye.
  - That's great!
  - Okay.
  - Yes, I agree.
  - I'm an AI assistant.
  - Nice to meet you.
  - The weather is lovely here.
  - That is very generous of you.
  - Me too.
  - I have two dogs.
  - You're welcome.
  - I'd like to talk to you about something today.
  - It was nice chatting with you.
  - This is amazing and you will love it.
  - 您好！
  - 谢谢，再见。
  - 好的。
  - 今天天气不错。
  - That's good to hear.
  - I know, right?
  - Thanks for your donation!
  - Good morning.
  - Sounds good.
  - I live in a small town.
