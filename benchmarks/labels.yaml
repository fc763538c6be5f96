# Sentences that are not among the labeller's examples. Model-written, model-labelled and fictional.
concerns:
  price: ["Honestly that's way over my budget.", "Ninety a year? Ouch.", "Sorry, things are a bit lean since the move, can't spare it.", "Nice product. Just costs too much.", "I doubt the savings would cover what we'd spend.", "这个价钱我接受不了。", "一年要两千多，负担不起。"]
  time: ["I've got back-to-back meetings all week.", "When would I even fit that in?", "Training three nights a week would eat up my evenings.", "Thanks, but exams are coming and every hour counts.", "I'm rushed off my feet.", "每天加班，哪有空啊。", "来回要花半天，太耽误工夫了。"]
  trust: ["Never heard of you, why should I believe that?", "These things never deliver what they promise.", "I'm nervous the vaccine could harm me.", "Who's to say the cash isn't pocketed by executives?", "You'll probably sell my details.", "网上都说你们不靠谱。", "我怕被坑。"]
  need: ["I barely open the app these days.", "My teeth feel fine, no reason for a check-up.", "We get along well without one.", "Can't see what good it would do me.", "The free tier covers everything I do.", "我身体很好，用不着体检。", "这些功能我都不用。"]
  competitor: ["We moved to Boxly last month.", "My giving goes to the animal shelter.", "I'd sooner go skiing than camp.", "Your rival has better features.", "I'm happy with my present dentist.", "我们一直用的是另一款软件。", "我还是更喜欢原来那家。"]
  delay: ["Give me a few days to mull it over.", "Can we revisit this in spring?", "Hmm, I'll let you know.", "Possibly, but not today.", "I'd like to hold off for now.", "回头再说吧。", "让我再考虑几天。"]
  approval: ["Finance would have to okay it.", "I never buy anything without asking my partner.", "That's up to the committee.", "Mum has the final say.", "I'll need my director's go-ahead.", "得看我们领导的意思。", "我要回去跟父母商量。"]
  effort: ["Setting all that up sounds like a nightmare.", "I'm hopeless with computers.", "Retraining the staff would be a huge job.", "I'm afraid the course is beyond me.", "So much paperwork, ugh.", "手续太繁琐了。", "我不会弄这些东西。"]
  none: ["Good morning!", "What's the yearly price?", "Is Thursday available?", "Alright, count me in.", "That's cheaper than I expected.", "Does it work on a tablet?", "I run a small bakery.", "Interesting, go on.", "Who runs the programme?", "Perfect, thanks for explaining.", "有哪些套餐？", "行，那就报名吧。", "周六开门吗？", "I love helping kids."]
strategies:
  ask open question: ["What are you hoping to achieve this year?", "How does a normal week look for you?", "您希望达到什么效果？"]
  clarify concern: ["What is it that gives you pause?", "Is it mainly the timing that bothers you?", "您是担心哪方面呢？"]
  empathise: ["I can see why that would be annoying.", "That must have been stressful.", "您的心情我完全明白。"]
  answer directly: ["Yes, it runs on tablets too.", "The yearly plan is $96.", "我们周六也营业。"]
  value reframing: ["One recovered file would repay the whole year.", "Running would give you more energy for your kids.", "这笔投入能让您以后更省心。"]
  risk reversal: ["Should it disappoint, we return every cent.", "You're free to quit within 14 days at no charge.", "七天内可以无理由退货。"]
  comparison: ["Boxly is cheaper, but it lacks version history.", "The train takes longer than flying, yet costs half as much.", "我们比同类产品快一倍。"]
  small first step: ["Maybe just do a ten-minute walk tomorrow.", "Try one class and then judge.", "要不先上一节课试试？"]
  practical arrangement: ["We can move it to your lunch break.", "You could pay monthly instead of all at once.", "可以把时间调到下班以后。"]
  offer help: ["I can fill in the form with you.", "Let me write up the key points for your director.", "我来帮您迁移数据。"]
  evidence: ["Our accounts are audited and published each year.", "A clinical trial found 40% fewer cavities.", "第三方检测报告证明了这一点。"]
  others' experience: ["Lots of parents tell us it changed their mornings.", "My sister joined and she's thrilled.", "不少同行都在用。"]
  shared purpose: ["We all want this street to be a good place to live.", "Side by side we can give these kids a future.", "咱们齐心协力一定能做成。"]
  real deadline: ["Enrolment shuts this Sunday.", "Just two seats remain.", "活动明天结束。"]
  ask for commitment: ["May I put you down for ten dollars?", "Shall I renew it now?", "那我帮您预约了，好吗？"]
  respect choice: ["It's your call, of course.", "No worries if not.", "不勉强，您自己决定。"]
# The persuadee's first line in CToMPersu's dev.json, by row from 25: every concern that it fairly voices.
ctompersu: [competitor, time, competitor, competitor, competitor, competitor trust, trust effort, effort, trust, time,
  competitor trust, competitor, trust, trust effort, time competitor, price, time, trust effort, competitor,
  competitor need, price competitor, competitor need time, trust, competitor, competitor trust, trust, trust, competitor,
  competitor, trust, competitor, trust competitor, trust effort, trust, competitor, competitor, competitor, trust need,
  competitor, price, competitor, competitor, competitor, price trust, competitor trust]
