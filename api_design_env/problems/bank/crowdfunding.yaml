version: 3
world: crowdfunding
revision: 1
split: train
brief:
  - "Good morning, investors. We're Kindling, and we turn a thousand strangers into one first production run. This is the voice-over for our deck."
  - "Transcript of the Kindling seed pitch: reward crowdfunding, rebuilt around trust. Everything the founder claims on stage now has to be true."
model:
  creator:
    fields:
      name: required
      payout account: label banking
  backer:
    fields:
      name: required
      email: unique, required
  campaign:
    permanent: true
    fields:
      creator: link, required
      title: required
      category: games|film|gadgets|books, required
      goal: money, required
      raised: money, server
      story: bulky
      video: binary, bulky
      vanity name: unique, server
      risk grade: server, label trust
    transitions:
      launch: draft -> live
      suspend: live -> suspended
  reward:
    fields:
      campaign: link, required
      name: required
      price: money, required
      stock: integer
  pledge:
    permanent: true
    fields:
      backer: link, required
      reward: link, required
      amount: money, required
      pledge number: unique, server
      claim code: unique, server, secret
      delivery address: string
      pledged time: datetime, server
    transitions:
      ship: promised -> shipped
      redeem: promised -> redeemed
  comment:
    fields:
      campaign: link, required
      backer: link, required
      text: required
    transitions:
      redact: posted -> redacted
  milestone:
    fields:
      campaign: link, required
      evidence: required
      tranche: money, required
      reviewer: link
    transitions:
      unlock: claimed -> unlocked
      reject: claimed -> rejected, needs a reason
  reviewer:
    fields:
      name: required
  forecast:
    fields:
      campaign: link, required
      ad budget: money, required
      predicted total: money, server
  packer:
    fields:
      company: required
  fulfilment deal:
    fields:
      campaign: link, required
      packer: link, required
  early bird pass:
    fields:
      code: unique, server
      discount: money, required
      closing date: date
  scouting lead:
    fields:
      project name: required
    transitions:
      sign: courted -> signed
roles:
  browser:
    anonymous: true
    says: "Someone just looking."
    rules:
      reads campaign if status == 'live'; reads reward, comment via campaign: "The world sees live campaigns, their rewards, their comments. No other campaigns."
      never reads trust, banking, pledge, forecast, backer.email: "Trust and banking fields, pledges, forecasts, a backer's email? Never public."
  backer:
    rules:
      reads pledge if backer_id == me: "Your pledges are yours. No other backer sees them."
      writes comment if backer_id == me: "And a comment can be changed only by the backer behind it."
      never reads trust, banking, forecast: "Backers don't see trust or banking fields, or forecasts."
      never writes campaign, reward, milestone, pledge.ship: "They don't alter a campaign, reward or milestone, and they don't ship a pledge."
  creator:
    rules:
      writes campaign if creator_id == me; writes reward via campaign: "Creators can look at any campaign. They can change their own, and the rewards on them. Only those."
      reads pledge if reward.campaign.creator_id == me: "They see a pledge when it's for a reward on their campaign, and only then."
      reads forecast, milestone if campaign.creator_id == me: "Forecasts and milestones? Just for campaigns they run."
      writes fulfilment deal if campaign.creator_id == me: "And nobody signs a fulfilment deal for somebody else's campaign. A creator does that for her own."
      never reads trust: "Our trust fields stay our secret sauce."
      never writes campaign.launch, campaign.suspend, milestone.unlock, milestone.reject: "No creator gets to launch or suspend a campaign, or unlock or reject a milestone. That's the moat."
  reviewer:
    says: "Kindling's trust team."
  packer:
    says: "A partner warehouse."
    rules:
      reads pledge if reward.campaign.fulfilment_deals.packer_id == me: "A packer sees a pledge only if they have a fulfilment deal for its reward's campaign."
      never reads trust, banking: "Trust and banking fields never leave for the warehouse."
journeys:
  - by: browser
    about: campaign
    steps:
      - list; shows title, raised; filters category; search; sort raised
    says:
      - "Slide three: discovery. Forty thousand campaigns. A browser searches for anything, drills into a category, ranks by raised. Title, raised, boom."
  - by: browser
    about: campaign
    holds: vanity name
    steps:
      - read; shows title, story, video; when bookmark
      - list rewards; shows name, price; when few
    says:
      - "Our growth engine is a link. It carries the vanity name, which is all a browser has. They land on the campaign's title, story and video, then its five or six rewards, name and price."
  - by: browser
    about: campaign
    holds: id
    steps:
      - list comments; shows text, backer.name
    says:
      - "Social proof sells. From a campaign's id, any browser reads the comments: the text, the backer's name."
    sides:
      - step 1: when feed
        says:
          - "On launch day ten more land every second, and you can swipe forever without one rerun or one miss."
          - "It's a firehose, filling from the top while you read, and we never lose your spot."
      - step 1: when pages
        says:
          - "We show the big number, eight thousand comments, and skeptics can jump right to page ninety."
          - "Diligent people want a count and any page on demand. They get both."
  - by: backer
    about: reward
    holds: id
    steps:
      - create pledges; sets amount, delivery address; shows pledge number
    says:
      - "Here's where we make money. A backer has a reward's id. They enter an amount, a delivery address. New pledge, and there's the pledge number."
    sides:
      - step 1: when retried
        says:
          - "Traffic spikes, phones retry, and our competitors charge you three times. We charge once."
          - "Replay that request all you want after a timeout. One pledge. Zero chargebacks."
      - step 1: when no_retry_key
        says:
          - "Nobody's charged until we dedupe at close, so even a dumb embed that can't mint a request token gets through."
          - "Doubles? Merged for free. That's why we demand no unique stamp, which our TV partners couldn't send anyway."
  - by: backer
    about: pledge
    holds: pledge number
    steps:
      - read; shows status, reward.name
    says:
      - "The number one question in this industry: where's my stuff? A backer types a pledge number, only that, and sees the pledge's status and the reward's name."
    sides:
      - step 1: when conceals
        says:
          - "And analysts guessing numbers to size our volume? Real or fake, if it's not theirs it looks the same."
          - "Try a stranger's and you won't even learn there's something there."
      - step 1: when tells_forbidden
        says:
          - "Wrong login? We say that. Wrong number? We say that instead. Support costs drop a third."
          - "We tell 'not yours' apart from 'not real', because honesty is the brand."
  - by: backer
    about: pledge
    steps:
      - list; shows amount, reward.name; where status == 'promised'
      - update; sets delivery address
    says:
      - "People move before products arrive. So a backer sees only their pledges that are still promised, and superfans have hundreds: amount, reward's name. Pick one, change the delivery address."
  - by: backer
    about: pledge
    holds: claim code
    steps:
      - action redeem; when tells_conflict
    says:
      - "Digital goods, pure margin. The backer has just a claim code and uses it to redeem the pledge. Bogus code, already spent: two different answers."
  - by: backer
    about: campaign
    holds: id
    steps:
      - create comments; sets text
    says:
      - "Community is retention. Give a backer a campaign's id and they're posting a comment, just text."
  - by: backer
    about: comment
    holds: id
    says:
      - "Now, tempers flare. Say a backer has the id of a comment they wish they'd never posted."
    sides:
      - steps: delete
        says:
          - "Delete means delete. We keep nothing."
          - "We erase it down to the last byte. Privacy is a feature."
      - facts: comment is permanent
        steps: action redact
        says:
          - "They redact it. We're regulated, so every comment lives in our vault forever."
          - "It's redacted, never destroyed. No comment is. That's our paper trail."
  - by: creator
    about: campaign
    steps:
      - create; sets title, category, goal; with rewards (name, price)
      - by reviewer; holds id; read; shows title, goal, risk grade
      - action launch
    says:
      - "Meet Priya, a creator. One submit makes her campaign: title, category, goal, and all its rewards with name and price. A reviewer gets its id, checks title, goal and risk grade, and launches it."
  - by: creator
    about: campaign
    holds: id
    steps:
      - update; sets video
    says:
      - "Footage doubles conversion. So with her campaign's id, a creator uploads the video right here."
  - by: creator
    about: reward
    holds: id
    steps:
      - update; sets stock
    says:
      - "Scarcity drives urgency. A creator takes her reward's id and sets the stock."
    sides:
      - step 1: when contended
        says:
          - "Her cofounder's in there too, on the same login. Whoever's looking at old numbers gets stopped before they overwrite."
          - "Two laptops, one launch night. If it moved since she looked, we refuse the save."
      - step 1: when never_reads
        says:
          - "Straight from the factory's counter, a gadget that can talk but can't listen."
          - "Her spreadsheet plug-in just blasts the number out. It can't look first, and it doesn't have to."
  - by: creator
    about: pledge
    steps:
      - watch
      - read; shows amount, backer.name
    says:
      - "This is the dopamine slide. The creator's livestream overlay catches every new pledge, then pulls the amount and the backer's name."
    sides:
      - step 1: when push
        says:
          - "We hit her overlay's server in under a second. The screen rains gold."
          - "She gives us an address, we call it, live on air. No lag."
      - step 1: when poll
        says:
          - "It runs on a bedroom PC nobody can dial into, so it just keeps asking us, anything new?"
          - "She has no server for us to reach. It swings by every few seconds for the delta."
  - by: creator
    about: forecast
    holds: campaign.id
    steps:
      - create; sets campaign, ad budget; shows predicted total
    says:
      - "Yes, we have AI. A creator with her campaign's id runs a new forecast on it, plugs in an ad budget, gets a predicted total."
    sides:
      - step 1: when later
        then: read; shows predicted total
        says:
          - "A million simulations, thirty minutes. She walks the dog and comes back to it."
          - "It's heavy compute, it cooks overnight, and she picks it up at breakfast."
      - step 1: when at_once
        says:
          - "Eighty milliseconds. The ask and the answer are one exchange."
          - "No spinner, no come-back-later. The reply is the prediction."
  - by: creator
    about: campaign
    holds: id
    steps:
      - create milestones; sets evidence, tranche
      - by reviewer; holds milestones.id; read milestones; shows evidence, tranche
      - action unlock; of milestones
      - by creator; read milestones; shows status
    says:
      - "Why us? Escrow. From her campaign's id, the creator files a milestone: evidence, and the tranche she wants. A reviewer gets the milestone's id, studies both, unlocks it. She checks the milestone's status and smiles."
  - by: reviewer
    about: milestone
    holds: id
    steps:
      - action reject
      - by creator; holds id; read; shows status, evidence
      - update; sets evidence
    says:
      - "And if the prototype's a render? The reviewer, holding the milestone's id, rejects it with a reason. The creator gets that id, sees the status and her evidence, and rewrites the evidence."
  - by: reviewer
    about: milestone
    steps:
      - list; shows tranche, campaign.title; filters status
    says:
      - "Does it scale? One reviewer, thousands of milestones, filtered on status, each with its tranche and the campaign's title."
    sides:
      - facts: reviewer reads milestone if reviewer_id == me
        says:
          - "And no collusion: platform-wide, you can't see a milestone unless you're its assigned reviewer."
          - "Each reviewer is blind, everywhere, to any milestone that isn't assigned to them. Regulators love that."
      - says:
          - "Total transparency inside the team. Yours, mine, all of them."
          - "No territories. Every reviewer sees the entire book."
  - by: reviewer
    about: campaign
    holds: id
    steps:
      - action suspend
    says:
      - "Fraud killed the last generation. Our reviewer needs only a campaign's id to suspend it."
    sides:
      - facts: campaign.suspend needs a reason
        says:
          - "With a reason, always. No reason, no suspension."
          - "But due process: the system won't do it until a reason is given."
      - says:
          - "One button. No paperwork, no why."
          - "We don't stop to collect an explanation."
  - by: packer
    about: pledge
    steps:
      - list; shows delivery address, reward.name; where status == 'promised'
      - action ship
    says:
      - "Second revenue line: logistics. A packer sees only promised pledges, tens of thousands, with delivery address and the reward's name, and ships them by the pallet."
    sides:
      - step 2: when all_or_nothing
        says:
          - "Customs clears a pallet whole, so we do too. Every pledge flips or not one does."
          - "One bad label and the entire load is untouched. No half-states."
      - step 2: when one_by_one
        says:
          - "Three bad labels out of five hundred? The rest roll, and we name the three."
          - "Each parcel wins or loses alone, and the warehouse knows which."
  - by: packer
    about: pledge
    holds: id
    steps:
      - read; shows delivery address, backer.name
    says:
      - "On the conveyor, a packer scans a pledge's id, nothing else, and up come the delivery address and the backer's name."
    sides:
      - step 1: shows backer.email; when one_trip
        says:
          - "Plus the backer's email for the carrier. One call, because the belt doesn't wait for two."
          - "The backer's email rides in that same lookup. A second hop would halve throughput."
      - facts: packer never reads backer.email
        says:
          - "What they never get, anywhere, is a backer's email. That list is our asset."
          - "A backer's email? No packer will ever see one."
  - by: creator
    about: campaign
    holds: id
    steps:
      - list fulfilment deals.packer; shows company; when few
      - create fulfilment deals; sets packer
    says:
      - "It's a marketplace, too. With her campaign's id, a creator looks over all our packers, just twelve, by company, and adds a fulfilment deal to the campaign with the packer she likes."
  - by: browser
    about: early bird pass
    holds: code
    steps:
      - read; shows discount, closing date
    says:
      - "Acquisition. A browser shows up with only a code and sees that early bird pass's discount and closing date."
    sides:
      - step 1: when bookmark
        says:
          - "We want it to leak. The code's baked into a link, and influencers paste it everywhere."
          - "Every code is its own shareable page. That's free marketing."
      - facts: early bird pass.code is secret
        says:
          - "Each code is worth real money to whoever grabs it, so it never touches a log or an address bar."
          - "Scalpers hunt these, so we treat a code like a card number."
  - by: reviewer
    about: scouting lead
    holds: id
    says:
      - "How do we fill the funnel? A reviewer starts from the id of a scouting lead."
    sides:
      - steps: action sign
        says:
          - "And signs it. A binding step, courted to signed, one direction."
          - "When they sign it, that's a contract event, and it happens exactly one time."
      - facts: scouting lead.status is a free label
        steps: update; sets status
        says:
          - "They slide its status anywhere they want. No process. We're a startup."
          - "Status is a whiteboard scribble, and they rewrite it on a whim."
  - by: creator
    about: pledge
    steps:
      - list; shows amount, pledged time; filters pledged time range; sort amount
    says:
      - "Last slide: insight. Did the podcast work? A creator slices her thousands of pledges to a pledged time window, biggest amount first, seeing amount and pledged time. Thank you."
