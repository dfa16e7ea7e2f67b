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
      redact: posted -> redacted, hides it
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
    stories:
      - "Slide three: discovery. Forty thousand projects, and you don't even sign in. Type any words you like. Drill into games, film, gadgets or books. Rank by how much money has come in. And each result is just what the project's called and that number. Boom."
      - "My mother has no account and never will. She types \"teapot\", narrows it to gadgets, and gets hundreds of campaigns, best funded first, each with its headline and the sum collected so far. Our competitors clutter that page with the goal. We don't."
  - by: browser
    about: campaign
    holds: vanity name
    steps:
      - read; shows title, story, video; when bookmark
      - list rewards; shows name, price; when few
    says:
      - "Our growth engine is a link. It carries the vanity name, which is all a browser has. They land on the campaign's title, story and video, then its five or six rewards, name and price."
    stories:
      - "Our growth engine is a link you can say on a podcast: our site, slash, the project's custom handle. That handle is all a logged-out stranger has. They open it, today or from their favourites next week, and get the headline, the long write-up and the film. Then the five or six perks, what each is called and what it costs."
      - "A campaign never has more than eight tiers, so someone just looking sees them all, by name and cost, right after what the campaign's called, its full pitch text and its video. How did they get there? A friend forwarded a web address with the vanity name in it. No account, no id."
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
        stories:
          - "On launch day ten new remarks land every second, and you can swipe down forever without one rerun or one miss. That's our discussion wall. Anyone, logged out, with a project's id, reads what each supporter said and what that supporter's called."
          - "Social proof sells. Someone just looking has a campaign's id and scrolls its comments: the words, and the name of who wrote them. The incumbent uses numbered screens, which slide around as new ones pour in, so you read the same rave again and lose another. Ours holds your place."
      - step 1: when pages, counted
        says:
          - "We show the big number, eight thousand comments, and skeptics can jump right to page ninety."
          - "Diligent people want a count and any page on demand. They get both."
        stories:
          - "We show the big number, eight thousand remarks, and a skeptic can leap straight to the ninetieth screenful to see what people said in March. That's our discussion wall. Anyone, logged out, with a project's id, reads what each supporter said and what that supporter's called."
          - "Social proof sells. Someone just looking has a campaign's id and reads its comments: the words, and the name of who wrote them. We tested infinite scroll and it lost. People want to see how many there are, with numbered buttons to hop anywhere, so that's what they get."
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
        stories:
          - "Traffic spikes, your phone resends, and our competitors charge you three times. We charge once. A supporter has the id of the perk they want, says how much they're putting in and where to send it, and that's a new commitment, with its reference right there on the screen."
          - "Here's where we make money. Someone backing a project picks a tier, by its id, enters the sum and their shipping details, and is shown the pledge number. Train goes into a tunnel, the app submits it again? Still one pledge. The claim code is a story for another slide."
      - step 1: when no_retry_key
        says:
          - "Nobody's charged until we dedupe at close, so even a dumb embed that can't mint a request token gets through."
          - "Doubles? Merged for free. That's why we demand no unique stamp, which our TV partners couldn't send anyway."
        stories:
          - "Our widget sits on fan blogs, and it's too dumb to make up a token for each attempt. It gets through anyway, because we weed out repeats before anybody's charged. A supporter has the id of the perk they want, says how much they're putting in and where to send it, and that's a new commitment, with its reference on the screen."
          - "Here's where we make money. Someone backing a project picks a tier, by its id, enters the sum and their shipping details, and is shown the pledge number. Our engineers wanted every submission stamped so a resend could be spotted. Half our partners' checkouts can't stamp anything, so we don't ask."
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
        stories:
          - "Analysts would love to guess references and size our volume. They can't: real or fake, if it isn't yours, you get the same answer. If it is yours, you're a supporter asking \"where's my stuff?\", and from that reference alone you see how far along your order is and what the perk's called."
          - "Someone who's backed a project types their pledge number, only that, and sees where it stands and the name of the tier they chose. Support begged for a \"that's another person's\" message. We said no: a stranger's number has to look precisely like one we never issued. Privacy is the product."
      - step 1: when tells_forbidden
        says:
          - "Wrong login? We say that. Wrong number? We say that instead. Support costs drop a third."
          - "We tell 'not yours' apart from 'not real', because honesty is the brand."
        stories:
          - "Wrong login? We say that: it exists, it's just not yours. Wrong reference? We say that instead. Support costs drop a third. And when it's right, a supporter asking \"where's my stuff?\" sees, from that reference alone, how far along their order is and what the perk's called."
          - "Someone who's backed a project types their pledge number, only that, and sees where it stands and the name of the tier they chose. Couples mix up their accounts constantly, so a partner's number gets \"you're not allowed\" and a typo gets \"no such thing\". The amount isn't on this screen."
  - by: backer
    about: pledge
    steps:
      - list; shows amount, reward.name; where status == 'promised'
      - update; sets delivery address
    says:
      - "People move before products arrive. So a backer sees only their pledges that are still promised, and superfans have hundreds: amount, reward's name. Pick one, change the delivery address."
    stories:
      - "People move house before products arrive. So a supporter pulls up just the things they've backed that haven't been sent or cashed in yet, and superfans have hundreds. Each shows how much they put in and what the perk's called. Pick one, change where it's going. Done."
      - "Meet Dan, who backs everything and has just moved to Leeds. He gets his very long list of pledges, only the ones still promised, with the sum and the tier's name, taps one and types in the new place to send it. On other platforms he'd be emailing each creator."
  - by: backer
    about: pledge
    holds: claim code
    steps:
      - action redeem; when tells_conflict
    says:
      - "Digital goods, pure margin. The backer has just a claim code and uses it to redeem the pledge. Bogus code, already spent: two different answers."
    stories:
      - "Digital goods, pure margin. A supporter has nothing but the one-time code we gave them, and uses it to cash in what they backed. A bogus code gets one answer. A real one that's been spent, or whose goods were already posted, gets a different one."
      - "\"Did I mistype it, or have I used it already?\" That was our top ticket, and now the error tells you which. Someone who backed a game enters their claim code, nothing else, and their pledge is marked as collected digitally. No packer ever lifts a finger."
  - by: backer
    about: campaign
    holds: id
    steps:
      - create comments; sets text
    says:
      - "Community is retention. Give a backer a campaign's id and they're posting a comment, just text."
    stories:
      - "Community is retention. Give a signed-in supporter a project's id and they can put a new remark on its public wall. One box: what they want to say. We tried star ratings in the beta and dropped them."
      - "What do people do between paying and receiving? They talk. Anyone with a backing account, holding a campaign's id, types a few words, and those join the discussion under it. That's the whole form, and it brings them back four times a week."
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
        stories:
          - "Now, tempers flare. A supporter has the id of a remark they left on a project's wall at two in the morning, and they want it gone. With us, gone means gone. We keep nothing, not even a placeholder."
          - "Our rivals black out your words and keep the original on a server somewhere. Here, someone who backs projects takes the id of their own comment and erases it, and it no longer exists. Their pledge is untouched. That's what we mean by trust."
      - facts: comment is permanent
        steps: action redact
        says:
          - "They redact it. We're regulated, so every comment lives in our vault forever."
          - "It's redacted, never destroyed. No comment is. That's our paper trail."
        stories:
          - "We're regulated, so every remark on every project's wall lives in our vault forever; nobody can erase one. But tempers flare. A supporter with the id of one they left at two in the morning can have it blacked out, and the record stays."
          - "Someone who backs projects regrets a comment of theirs and has its id. They strike it from view. Is it erased? No, and no comment ever is, because in a fraud case that's evidence. Their pledge is untouched. That's what we mean by trust."
  - by: creator
    about: campaign
    steps:
      - create; sets title, category, goal; with rewards (name, price)
      - by reviewer; holds id; read; shows title, goal, risk grade
      - action launch
    says:
      - "Meet Priya, a creator. One submit makes her campaign: title, category, goal, and all its rewards with name and price. A reviewer gets its id, checks title, goal and risk grade, and launches it."
    stories:
      - "Meet Priya, who's invented a kettle. One submit sets up her whole project: what it's called, which section it belongs in, how much she needs, and every perk with its name and cost. Someone on our trust team gets its id, checks the headline, the target and how risky we rate it, and takes it live."
      - "Nothing goes public here until our trust people, handed a campaign's id, have read its title, funding target and risk rating and pressed go. Upstream, the maker sent it in as one package, tiers included: title, whether it's games, film, gadgets or books, the target, and what each tier is called and costs. The video can wait."
  - by: creator
    about: campaign
    holds: id
    steps:
      - update; sets video
    says:
      - "Footage doubles conversion. So with her campaign's id, a creator uploads the video right here."
    stories:
      - "Footage doubles conversion. So the person running a project, with its id, uploads her pitch film right here, onto the project itself. Other platforms send her off to a third-party host, and lose her."
      - "Priya shot ninety seconds of her kettle boiling. It's her campaign, she has its id, and she sends us the clip to go at the top of it. She doesn't have to touch the story text to do that. Next slide."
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
        stories:
          - "Scarcity drives urgency. The maker takes a perk's id and says how many are left. But her cofounder's in there too, on the same login, and once he saved from an old tab and put back two hundred units they'd sold. With us, a save like his gets stopped."
          - "Two people run one campaign's account, and both open the same tier. One changes it. The other, still looking at the earlier numbers, hits save, and we refuse. That's our protection when a project's owner, by the tier's id, edits the quantity available. Price is a different conversation."
      - step 1: when never_reads
        says:
          - "Straight from the factory's counter, a gadget that can talk but can't listen."
          - "Her spreadsheet plug-in just blasts the number out. It can't look first, and it doesn't have to."
        stories:
          - "Scarcity drives urgency. The maker's factory has a counter on the line, a gadget that can talk but can't listen. Signed in as her, with a perk's id, it tells us how many are left, and it never has to look anything up."
          - "An investor asked whether two people could clash when a project's owner, by a tier's id, edits the quantity available. In practice it's one warehouse script, firing the number at us blind, with no way to fetch the tier first. So that's all we ask of it."
  - by: creator
    about: pledge
    steps:
      - watch; for new
      - read; shows amount, backer.name
    says:
      - "This is the dopamine slide. The creator's livestream overlay catches every new pledge, then pulls the amount and the backer's name."
    sides:
      - step 1: when push
        says:
          - "We hit her overlay's server in under a second. The screen rains gold."
          - "She gives us an address, we call it, live on air. No lag."
        stories:
          - "This is the dopamine slide. Someone backs Priya's project, and in under a second we call the server she's registered with us. Her livestream overlay, signed in as her, then pulls how much that person put in and what they're called. The screen rains gold."
          - "A maker's thank-you bot wants the sum and the supporter's name for every new pledge. Elsewhere it would have to nag the platform all day. Here she gives us its address, we knock the moment one comes in, and it looks that pledge up. It has no use for the delivery address."
      - step 1: when poll
        says:
          - "It runs on a bedroom PC nobody can dial into, so it just keeps asking us, anything new?"
          - "She has no server for us to reach. It swings by every few seconds for the delta."
        stories:
          - "This is the dopamine slide. Priya's livestream overlay runs on a bedroom PC nobody can dial into, so, signed in as her, it keeps asking us who's backed her project since last time. For each new commitment it pulls how much was put in and what the supporter's called. The screen rains gold."
          - "A maker's thank-you bot wants the sum and the supporter's name for every new pledge. We offered to knock on its door, but makers don't run servers. So it drops by every minute for whatever it hasn't seen, and looks each one up. It has no use for the delivery address."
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
        stories:
          - "Yes, we have AI. A million simulations, thirty minutes. The maker, with her project's id, starts a new projection for it by saying what she'll spend on advertising. Then she walks the dog, comes back to that projection, and reads how much we expect her to bring in."
          - "What would five thousand in marketing buy? A campaign's owner, holding its id, plugs that spend into a fresh forecast. We say \"on it\" and nothing more, because our model runs overnight. In the morning she opens the forecast for the expected final haul. Her goal doesn't change."
      - step 1: when at_once
        says:
          - "Eighty milliseconds. The ask and the answer are one exchange."
          - "No spinner, no come-back-later. The reply is the prediction."
        stories:
          - "Yes, we have AI. Last year it took thirty minutes; now it's eighty milliseconds, so the ask and the answer are one exchange. The maker, with her project's id, starts a new projection for it by saying what she'll spend on advertising, and there's how much we expect her to bring in."
          - "What would five thousand in marketing buy? A campaign's owner, holding its id, plugs that spend into a fresh forecast, and the expected final haul is in our reply. She's on the phone with her agency; she's not coming back for it. Her goal doesn't change."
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
    stories:
      - "Why us? Escrow. From her project's id, the maker files a progress claim: her proof, and the slice of the money she wants for it. Someone on our trust team gets only that claim's id, studies both, and releases the funds. She checks where the claim stands, and smiles."
      - "Money leaves in instalments. Our trust people, sent a milestone's id, read what's offered to show the work is done and the instalment requested, and free it up. The campaign's owner submitted those two things, using the campaign's id, and afterwards looks at the milestone to see whether it went through. Backers don't vote on it."
  - by: reviewer
    about: milestone
    holds: id
    steps:
      - action reject
      - by creator; holds id; read; shows status, evidence
      - update; sets evidence
    says:
      - "And if the prototype's a render? The reviewer, holding the milestone's id, rejects it with a reason. The creator gets that id, sees the status and her evidence, and rewrites the evidence."
    stories:
      - "And if the prototype's just a render? Someone on our trust team, holding the id of that progress claim, turns it down and says why. The maker is sent the id, sees where the claim stands and the proof she gave, and rewrites the proof."
      - "We say no, but kindly. A project's owner gets a milestone's id by email, opens it to find its current state and what she offered to show the work was done, and replaces that with something better. The email came because our trust people, from the same id, refused it, giving grounds. The tranche stays as it was."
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
        stories:
          - "No collusion: platform-wide, nobody on our trust team can see a progress claim unless it's assigned to them. Does it still scale? One person goes through thousands, narrowing to the waiting, the released or the refused, each with the slice of money at stake and what the project's called."
          - "Here's the console our trust people live in. A long list of milestones, filterable by where they stand, showing the instalment requested and the campaign's headline. And a colleague's assignments? Invisible, here and everywhere else, so a crook can't shop around for a friendly face. Evidence isn't on this screen."
      - says:
          - "Total transparency inside the team. Yours, mine, all of them."
          - "No territories. Every reviewer sees the entire book."
        stories:
          - "Total transparency inside our trust team: everyone sees every progress claim, whoever it's assigned to. Does it scale? One person goes through thousands, narrowing to the waiting, the released or the refused, each with the slice of money at stake and what the project's called."
          - "Here's the console our trust people live in. A long list of milestones, filterable by where they stand, showing the instalment requested and the campaign's headline. An adviser told us to wall each person off with their own assignments. We didn't, since second opinions catch fraud. Evidence isn't on this screen."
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
        stories:
          - "Fraud killed the last generation of platforms, and arbitrary takedowns finished them off. So here nobody can ever freeze a live project without writing down why. Someone on our trust team takes the project's id, gives that explanation, and it's frozen."
          - "Say a campaign smells wrong. Our trust people, with its id, put it on hold, and the justification goes in with the order or the order doesn't go in at all. Regulators love that. Refunds are next year's roadmap."
      - says:
          - "One button. No paperwork, no why."
          - "We don't stop to collect an explanation."
        stories:
          - "Fraud killed the last generation of platforms, because they were still filling in forms while the money left. Here it's one button, with nothing to write. Someone on our trust team takes a live project's id and freezes it."
          - "Say a campaign smells wrong. Our lawyers suggested a box for the justification, and we timed it: four minutes. It's gone. Our trust people, with the campaign's id and nothing else, put it on hold. Refunds are next year's roadmap."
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
        stories:
          - "Second revenue line: logistics. Customs clears a pallet whole, so we do too: every order on it is marked as sent, or not one is. Our partner warehouse works from the supporters' orders still waiting to be fulfilled, only those, tens of thousands, each with where it's going and what the perk's called."
          - "The people who box things up for us see just the pledges not yet sent or cashed in, a huge list, with the destination and the tier's name. They tick five hundred and dispatch them together. One bad one? The whole load is refused, so the manifest always matches the truck. Amounts don't matter to them here."
      - step 2: when one_by_one
        says:
          - "Three bad labels out of five hundred? The rest roll, and we name the three."
          - "Each parcel wins or loses alone, and the warehouse knows which."
        stories:
          - "Second revenue line: logistics. Three bad labels out of five hundred? The rest roll, and we name the three. That's our partner warehouse marking supporters' orders as sent, working from the ones still waiting to be fulfilled, only those, tens of thousands, each with where it's going and what the perk's called."
          - "The people who box things up for us see just the pledges not yet sent or cashed in, a huge list, with the destination and the tier's name. They tick hundreds and dispatch them. Our rival refuses the whole load over one dud; we tell them how each went and let the good ones leave. Amounts don't matter to them here."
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
        stories:
          - "The belt doesn't wait for a second call. So when our partner warehouse scans the id of a supporter's order, nothing else, one request brings up where it's going, what the supporter's called, and their email for the carrier's tracking notice."
          - "Watch this label print. The people who box things up have a pledge's id, and the printer gets a single shot at our servers. Back come the destination, the name of the person who backed it and that person's email address, together. The amount stays off the label, in case it's a gift."
      - facts: packer never reads backer.email
        says:
          - "What they never get, anywhere, is a backer's email. That list is our asset."
          - "A backer's email? No packer will ever see one."
        stories:
          - "Our mailing list is our asset, so no partner warehouse ever gets a supporter's email, anywhere. On the conveyor they scan the id of a supporter's order, nothing else, and up come where it's going and what the supporter's called."
          - "Watch this label print. The people who box things up have a pledge's id, and get the destination and the name of the person who backed it. They've asked for email addresses too, for tracking notices. No. Warehouses are shut out of backers' emails across the whole platform, and we send those notices ourselves."
  - by: creator
    about: campaign
    holds: id
    steps:
      - list fulfilment deals.packer; shows company; when few
      - create fulfilment deals; sets packer
    says:
      - "It's a marketplace, too. With her campaign's id, a creator looks over all our packers, just twelve, by company, and adds a fulfilment deal to the campaign with the packer she likes."
    stories:
      - "It's a marketplace, too. With her project's id, a maker looks over all our partner warehouses, just twelve, by business name. She picks the one she likes and adds an agreement with it to her project, so it can handle her deliveries."
      - "Priya used to spend a month ringing round for someone to box her kettles. Now, from her own campaign's id, she sees every firm we work with, a dozen, each by what it's called, and sets up a new shipping contract on that campaign with her choice. They haggle over rates offline."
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
        stories:
          - "Acquisition. We want this one to leak. The promo code is baked into a link, and influencers paste it everywhere. A logged-out stranger with only that code clicks, and sees how much the early offer takes off and the last day to use it."
          - "Somebody with no account hears an early bird code on a podcast. It's no secret; it's an advert. They can open a web address made from that code alone, save it, share it, and see the saving and when the offer ends. Checkout comes on another slide."
      - facts: early bird pass.code is secret
        says:
          - "Each code is worth real money to whoever grabs it, so it never touches a log or an address bar."
          - "Scalpers hunt these, so we treat a code like a card number."
        stories:
          - "Acquisition. Each early offer's code is real money to whoever grabs it, so those codes are confidential, always, and never touch a log or an address bar. A logged-out stranger with only a code enters it, and sees how much it takes off and the last day to use it."
          - "Somebody with no account is handed an early bird code, and with that alone they check the saving and when the offer ends. Marketing wanted it in a shareable link. We said no: a competitor's codes were scraped from browser histories, so we guard every one like a password."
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
        stories:
          - "How do we fill the funnel? Our trust team also woos promising projects. When one says yes, a team member takes that prospect's id and records that we've landed it. It's a binding step, only from the wooing stage, and it goes in one direction."
          - "You'll want to know our pipeline numbers are real. They are, because nobody can just type over a prospect's stage. Our trust people, from the scouting lead's id, formally record it as won, once, with no way back. Its campaign gets built separately."
      - facts: scouting lead.status is a free label
        steps: update; sets status
        says:
          - "They slide its status anywhere they want. No process. We're a startup."
          - "Status is a whiteboard scribble, and they rewrite it on a whim."
        stories:
          - "How do we fill the funnel? Our trust team also woos promising projects. A team member takes a prospect's id and slides its stage to whatever they want, forwards or backwards. It's a sticky note, not a process. We're a startup."
          - "An adviser wanted a formal, one-way ceremony for winning a prospect. Too slow. Our trust people, from the scouting lead's id, just edit where it stands, \"courted\" today, \"signed\" tomorrow, \"courted\" again on Friday, and nothing hangs on it. Its campaign gets built separately."
  - by: creator
    about: pledge
    steps:
      - list; shows amount, pledged time; filters pledged time range; sort amount
    says:
      - "Last slide: insight. Did the podcast work? A creator slices her thousands of pledges to a pledged time window, biggest amount first, seeing amount and pledged time. Thank you."
    stories:
      - "Last slide: insight. Did the podcast work? A maker takes the thousands of commitments her supporters have made, slices them to those made between two moments she picks, and ranks them biggest first. Each shows how much it was for and when it was made. Thank you."
      - "Priya was on television from eight till nine. She gives us a start and an end, and gets the pledges that came in to her between them, thousands, ordered by size, with the sum and the moment each arrived. Backers' names aren't on this chart. Any questions?"
