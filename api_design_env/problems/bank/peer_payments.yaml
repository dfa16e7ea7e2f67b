version: 3
world: peer_payments
revision: 1
split: train
brief:
  - "Tuppence lets friends pay each other and split costs. Below are the acceptance criteria that QA will sign off against."
  - "Acceptance criteria for Tuppence, the pay-a-friend app. A scenario passes when its Then holds."
model:
  member:
    fields:
      display name: required
      handle: required, unique
      mobile: label private
      balance: money, server, label private
      daily limit: money, label private
      suspicion notes: label compliance
  card:
    fields:
      member: link, required
      card number: required, secret
      nickname: string
      last four: server
    transitions:
      retire: usable -> retired, hides it
  transfer:
    permanent: true
    fields:
      sender: link to member, required
      recipient: link to member, required
      amount: money, required
      memo: string
      receipt number: unique, server
      sent time: datetime, server
    transitions:
      freeze: sent -> frozen
      reverse: sent|frozen -> reversed, needs a reason
  nudge:
    fields:
      requester: link to member, required
      debtor: link to member, required
      amount: money, required
      message: string
    transitions:
      honour: asked -> honoured
      ignore: asked -> ignored
  circle:
    fields:
      founder: link to member, required
      name: required
      house rules: string
      join code: unique, server
  membership:
    fields:
      circle: link, required
      member: link, required
  expense:
    fields:
      circle: link, required
      description: required
      total: money, required
      till photo: binary, bulky
  share:
    fields:
      expense: link, required
      member: link, required
      portion: money, required
  withdrawal:
    permanent: true
    fields:
      member: link, required
      amount: money, required
      bank trace: server
  dispute:
    fields:
      transfer: link, required
      grounds: scam|typo|unauthorised, required
      story: required
      analyst: link
    transitions:
      uphold: raised -> upheld
  analyst:
    fields:
      name: required
  stall:
    fields:
      trading name: required
      poster code: unique, server
      licensed: boolean
  takings entry:
    fields:
      stall: link, required
      amount: money, required
      basket label: string
  watchlist hit:
    fields:
      matched name: required
    transitions:
      escalate: fresh -> escalated
roles:
  member:
    rules:
      reads member.private if id == me; writes member if id == me: "Given a member record that isn't mine, then I can't see its private fields or change it."
      reads card, withdrawal if member_id == me: "Given somebody else's card or withdrawal, then it's invisible to me."
      reads transfer if sender_id == me or recipient_id == me; reads dispute via transfer: "Given I'm neither sender nor recipient, then a transfer and its disputes are shut to me."
      reads nudge if requester_id == me or debtor_id == me: "Given a nudge, then only its requester and debtor see it."
      writes transfer.create if sender_id == me: "Given I make a transfer, then its sender can only be me."
      writes nudge.create if requester_id == me: "Given I create a nudge, then I can't pass someone else off as its requester."
      writes nudge.honour, nudge.ignore if debtor_id == me: "Given I'm not the debtor, then I can't honour or ignore a nudge."
      reads expense if circle.memberships.member_id == me; reads share via expense: "Given I've no membership of a circle, then its expenses and their shares are hidden."
      writes circle if founder_id == me: "Given I'm not its founder, then I can view a circle but not edit the circle record itself."
      never reads compliance: "Given any compliance field, then no member sees it."
      never writes transfer.freeze, transfer.reverse, dispute.uphold: "Given I'm a member, then I can't freeze or reverse a transfer or uphold a dispute."
  passerby:
    anonymous: true
    rules:
      reads stall if licensed == true: "Given a stall isn't licensed, then a passerby can't see it."
      never reads member, transfer, takings entry: "Given no sign-in, then no member, transfer or takings entry is shown."
  terminal:
    record: stall
    says: "The card reader on one market stall."
    rules:
      reads takings entry if stall_id == me: "Given a takings entry of another stall, then the terminal can't reach it."
  analyst:
    says: "Investigates fraud."
  helper:
    says: "Answers the in-app chat."
    rules:
      never reads compliance: "Given a compliance field, then it's kept from a helper."
journeys:
  - by: member
    about: transfer
    holds: recipient.id
    steps:
      - create; sets recipient, amount, memo; shows receipt number
    says:
      - "Given I'm a member with only my friend's member id, when I make a new transfer with them as recipient, an amount and a memo, then I get its receipt number."
    sides:
      - step 1: when retried
        says:
          - "And given the train enters a tunnel, when my phone fires it again, then the money moves exactly once."
          - "And when a lost reply makes the app repeat itself, then my friend isn't paid double."
        stories:
          - "Given I'm signed in on a train and have only my friend's id, when I send them money, saying how much and adding a note, and a tunnel makes my phone fire it off again, then they're paid once and I get the number on the receipt."
          - "Given Asha's app heard nothing back and resent, then only one payment leaves her wallet. Scenario: she's a Tuppence user paying Ben, whose id is all she has; she enters him as the payee, £12 and 'pizza' as what it's for, and is given the receipt number. Emoji reactions are next sprint."
      - step 1: when no_retry_key
        says:
          - "And given the ledger already drops twins, when my keypad phone sends no one-off marker (it can't), then the transfer is still taken."
          - "And given repeats get netted off harmlessly, then the smartwatch, which can't generate a unique value, is never asked for one."
        stories:
          - "Given I'm signed in on a keypad phone that can't put a one-off marker on what it sends, and have only my friend's id, when I send them money, saying how much and adding a note, then it's accepted and I get the number on the receipt."
          - "Given the ledger already weeds out resends, and partner apps can't tag each attempt, then no such tag is demanded. Scenario: Asha, a Tuppence user, pays Ben, whose id is all she has; she enters him as the payee, £12 and 'pizza' as what it's for, and is given the receipt number."
  - by: member
    about: transfer
    steps:
      - list; shows amount, memo, sent time, sender.display name
    says:
      - "Given I'm a member, when I open Activity, then every transfer I sent or received shows amount, memo, sent time and the sender's display name."
    sides:
      - step 1: when feed
        says:
          - "And given birthday money is pouring in, when I keep thumbing down, then no row is doubled or skipped."
          - "And when fresh payments arrive above me, then the next helping still begins after the last row I saw."
        stories:
          - "Given it's my birthday and money keeps pouring in, when I thumb down my years of payments in and out, then no row comes round again or goes missing, and each shows how much, the note, when it went and what the payer is called on screen."
          - "When a user scrolls their Activity, then every payment they made or received has its sum, what it was for, the moment it was made and the payer's profile name. And given new ones land at the top meanwhile, then loading more carries on exactly where they were. The old numbered pager is gone."
      - step 1: when pages
        says:
          - "And when I click 7 in the pager, then I land on the seventh page with the overall count beside it."
          - "And given I'm on the desktop site, then I see 'page 2 of 40' and can leap to any of them."
        stories:
          - "Given I'm doing my taxes on a laptop, when I open my years of payments in and out, then I see how many there are and can click straight to the seventh screenful, each row showing how much, the note, when it went and what the payer is called on screen."
          - "When a user opens their Activity, then every payment they made or received has its sum, what it was for, the moment it was made and the payer's profile name. And the footer reads '3 of 41, 812 payments', with any of the 41 a click away. Endless scrolling was tried and dropped."
  - by: member
    about: transfer
    holds: receipt number
    steps:
      - read; shows amount, status
    says:
      - "Given a member has nothing but a receipt number, when they enter it, then the transfer's amount and status appear."
    sides:
      - step 1: when conceals
        says:
          - "But given it's between two strangers, then the outcome is identical to a made-up number's."
          - "But when a snooper tries other people's receipts, then they can't work out which ones are real."
        stories:
          - "Given a snooper is guessing, when they try a real number for a payment between two strangers, then the outcome is identical to a made-up one's. Given I'm a user with only the number off a receipt of my own, when I enter it, then I see how much that payment was and where it stands."
          - "When Ben, signed in, types a payment's receipt number and nothing else, then he gets the sum and whether it's gone through, on hold or undone. But given he's not a party to it, then he can't tell that it exists at all. The 'genuine, not yours' message was vetoed by Legal."
      - step 1: when tells_forbidden
        says:
          - "But given it's between two strangers, then they're told 'genuine, not yours', whereas a forged one says 'never issued'."
          - "And given fake screenshots are rife, then a real receipt they may not open is reported differently from an invented one."
        stories:
          - "Given people get shown forged screenshots, when a number belongs to a payment between two strangers, then the answer is 'genuine, not yours', and for a fake it's 'never issued'. Given I'm a user with only the number off a receipt of my own, when I enter it, then I see how much that payment was and where it stands."
          - "When Ben, signed in, types a payment's receipt number and nothing else, then he gets the sum and whether it's gone through, on hold or undone. But given he's not a party to it, then he's told it's off limits, which isn't what a typo gets. Legal have cleared that wording."
  - by: member
    about: member
    steps:
      - read; shows balance, daily limit; where id == me
      - update; sets daily limit
    says:
      - "Given I'm a signed-in member, when I open my wallet, then I see my balance and daily limit, and I can save a different daily limit."
    stories:
      - "Given I'm signed in, when I open my own wallet, then I see how much I've got in it and the most I can spend in a day, and I can save a different cap for the day."
      - "Given Asha, a member, is trying to spend less, when she looks at her own account, then her available funds and her per-day ceiling are shown. When she lowers the ceiling, then it's stored. The savings-goal widget was cut from this release."
  - by: member
    about: member
    holds: handle
    steps:
      - read; shows display name
    says:
      - "Given a member was told only someone's handle, when they type it exactly, then that member's display name comes up."
    stories:
      - "Given someone at the pub told me only their @username, when I'm signed in and type it exactly, then I see what that person is called on screen."
      - "Given a user has nothing but the handle '@benno', when they enter it in full, then that one account's profile name, 'Ben Okoro', comes up. Suggestions while typing were dropped from the design."
  - by: member
    about: card
    steps:
      - create; sets card number, nickname; shows last four
    says:
      - "Given I'm a member, when I add a card with its card number and a nickname, then its last four are echoed to me."
    stories:
      - "Given I'm signed in, when I add my Visa by typing the long number across the front and a label of my own such as 'Bills', then I'm shown its final four digits."
      - "When a user saves a new debit card, giving all sixteen digits and what they'd like to call it, then the confirmation has just the tail end, as in '4417'. Photographing the plastic is not in this release."
  - by: member
    about: card
    holds: id
    says:
      - "Given a member has the id of their expired card, when they tap the bin,"
    sides:
      - steps: delete
        says:
          - "then the card is deleted and no table still holds it."
          - "then it's erased beyond recovery, as the scheme demands."
        stories:
          - "Given my Visa has expired and the app has its id, when I tap the bin, then it's gone, and no table of ours still holds it."
          - "Given we promised users that we don't hang on to old plastic, when one of them removes a saved card by its id, then nothing of it survives. Finance asked for an archive and were turned down."
      - facts: card is permanent
        steps: action retire
        says:
          - "then we retire it, because chargebacks mean no card is ever deleted."
          - "then it turns retired, and like every card stays on file forever."
        stories:
          - "Given chargebacks can come years on, so that no saved card is ever erased, when I tap the bin on my expired Visa, whose id the app has, then it's taken out of use and stays on file."
          - "When a user is finished with a saved card and gives its id, then it's marked as no longer usable. And the record is still there, as Finance require of every one, for good. Marketing's 'we forget your details' slogan was pulled."
  - by: member
    about: nudge
    holds: debtor.id
    steps:
      - create; sets debtor, amount, message
    says:
      - "Given I'm a member holding just my flatmate's member id, when I submit an amount and a message with them as debtor, then a new nudge exists."
    stories:
      - "Given I'm signed in and hold just my flatmate's id, when I ask them to pay me, saying how much and adding a few words, then a new request for money exists with them as the one who owes."
      - "Given two members, where Ben owes Asha for the gas and she has only his id, when she enters him as owing, £30, and the text 'gas, you animal', then a fresh nudge is created. Automatic weekly chasing was ruled out as rude."
  - by: member
    about: nudge
    steps:
      - list; shows amount, requester.display name; where debtor_id == me; when few
      - action honour
    says:
      - "Given a member is the debtor on some nudges (ten at most), when they open To Pay, then only those appear, with amount and the requester's display name, and they can tick several to honour."
    sides:
      - step 2: when all_or_nothing
        says:
          - "And given funds run short for one, then none of the ticked ones goes through."
          - "And when any is rejected, then the whole set is rolled back."
        stories:
          - "Given friends have asked me for money (ten requests at most), when I open To Pay, then only those addressed to me appear, dealt with or not, with how much and what the asker is called on screen. When I tick several to pay and my funds run short on one, then none of them is paid."
          - "Given Ben, a member, won't be seen to pay one flatmate and not another, when he settles several nudges together, then they all clear or all stay as they were. He picks them from all those addressed to him, dealt with or not, never above ten, each with its sum and the profile name of whoever's asking."
      - step 2: when one_by_one
        says:
          - "And given funds run short for one, then the others still clear and that one is flagged."
          - "And when two of five are rejected, then three are paid and the member learns which."
        stories:
          - "Given friends have asked me for money (ten requests at most), when I open To Pay, then only those addressed to me appear, dealt with or not, with how much and what the asker is called on screen. When I tick several to pay and my funds run short on one, then the others are paid and that one's pointed out."
          - "Given Ben, a member, would rather pay some flatmates than none, when he settles several nudges, then each clears or fails by itself and he's told which. He picks them from all those addressed to him, dealt with or not, never above ten, each with its sum and the profile name of whoever's asking."
  - by: member
    about: nudge
    holds: id
    steps:
      - action ignore
    says:
      - "Given an alert gave a member the id of a nudge, when they choose to ignore it, then it's ignored."
    sides:
      - facts: nudge.ignore needs a reason
        says:
          - "But when anyone leaves the reason blank, then the attempt is turned down."
          - "And given we track harassment, then ignoring always takes a reason."
        stories:
          - "Given an alert gave me the id of a friend's request for money, when I wave it away unpaid and say why, then it's marked that way. But when I or anyone leaves the why blank, then the attempt is turned down."
          - "Given silent snubs were ending friendships, so that no nudge can now be dismissed without an explanation, when Ben, the user who owes, dismisses one by its id, then Asha's £30 is no longer being asked for. Blocking people is a different story."
      - says:
          - "And then nobody is asked to justify it."
          - "And given it's a single swipe, then no explanation is collected."
        stories:
          - "Given an alert gave me the id of a friend's request for money, when I wave it away unpaid, then it's marked that way, and I'm never asked why."
          - "Given testers hated the box for an explanation and it was taken out, when Ben, the user who owes, dismisses a nudge by its id, then that one tap is enough and Asha's £30 is no longer being asked for. Blocking people is a different story."
  - by: member
    about: circle
    holds: join code
    steps:
      - read; shows name, house rules
    says:
      - "Given a member has only a join code, when they use it, then they preview the circle's name and house rules."
    sides:
      - step 1: when bookmark
        says:
          - "And given codes are public, then the preview has its own link, code included, to drop in a group chat."
          - "And when they save that page to favourites, then the code in its address brings it back."
        stories:
          - "Given invite codes are public, and get dropped into chats as a link with the code inside, when I'm signed in and have only such a code, then I can preview what the group is called and its dos and don'ts."
          - "When a user has nothing but the code for joining a bill-splitting group, then they see its title and the ground rules its founder wrote. And that preview has its own web address, code and all, to save or forward. Actually joining is a separate ticket."
      - facts: circle.join code is secret
        says:
          - "And given the code lets anyone in, when we audit proxy logs, then it appears in none."
          - "And given it works like a PIN, then it never turns up in a visited address or a reply."
        stories:
          - "Given an invite code lets anyone in, and so is guarded like a password and must show up in no proxy log, when I'm signed in and have only such a code, then I can preview what the group is called and its dos and don'ts."
          - "When a user has nothing but the code for joining a bill-splitting group, then they see its title and the ground rules its founder wrote. And since gatecrashers got codes out of browser histories, no code is ever part of a web address or shown back. Actually joining is a separate ticket."
  - by: member
    about: circle
    holds: id
    steps:
      - update; sets house rules
    says:
      - "Given a member has the id of a circle they founded, when they submit new house rules, then these are stored."
    sides:
      - step 1: when contended
        says:
          - "But given their tablet saved other wording since this phone loaded it, then the save is rejected."
          - "But when the copy they were editing is out of date, then nothing is overwritten and they're warned."
        stories:
          - "Given my tablet saved other wording after my phone loaded the group I started, when I save new dos and don'ts for it from the phone, by its id, then I'm turned away and the tablet's text survives. Otherwise they're stored."
          - "When Asha, one of our users, rewrites the ground rules of a bill-splitting group she set up, whose id she has, then the save holds only if the group is still as she last saw it, because her partner edits on her login too. Renaming is not on this screen."
      - step 1: when never_reads
        says:
          - "And given it's spoken to a voice assistant that can't load the circle beforehand, then it still works."
          - "And given it arrives through our one-way text gateway, then no earlier look-up is needed."
        stories:
          - "Given I'm talking to a voice assistant that knows the id of the group I started but can't load anything about it, when I dictate new dos and don'ts, then they're stored."
          - "When Asha, one of our users, rewrites the ground rules of a bill-splitting group she set up, by texting its id and the wording, then that's enough for the save. Checking first whether they'd changed was proposed, but the text gateway is one-way. Renaming is not on this screen."
  - by: member
    about: circle
    holds: id
    steps:
      - list expenses; shows description, total; filters total range
      - list expenses.shares; shows portion, member.display name; when few
    says:
      - "Given a member has only the id of a circle they belong to, when they narrow its years of expenses to a total between two bounds, then each shows description and total. When they pick one, then its few shares show portion and the member's display name."
    stories:
      - "Given I have only the id of a group I'm in, when I narrow its years of bills to those that came to between £50 and £200, then each shows what it was for and what it came to. When I pick one, then I see how it was split, eight ways at most: how much each owes and what they're called on screen."
      - "When Ben, a user, picks one of his flat's expenses, then its few shares appear, each with the sum and that person's profile name. He finds it among hundreds, starting from the flat's circle id and setting a lowest and highest overall price, with rows giving the wording and that price. The pie chart was cut."
  - by: member
    about: expense
    holds: circle.id, shares.member.id
    steps:
      - create; sets circle, description, total; with shares (member, portion)
    says:
      - "Given a member has the ids of their circle and of each member who ate, when they record an expense in that circle with description, total and all its shares (member, portion), then everything is saved by one submission."
    stories:
      - "Given I have the ids of my group and of everyone who ate, when I log the dinner in that group, with what it was for, what it came to, and a line for each person with how much is theirs, then one submission saves the lot."
      - "Given the beta left bills half split, when a user records a new shared cost, then its shares (who, and for how much) go in the same save as its wording, its overall price and which circle it's in. They already hold the id of the circle and of each person."
  - by: member
    about: expense
    holds: id
    steps:
      - update; sets till photo
    says:
      - "Given a member has an expense's id, when they upload a till photo, then it's attached."
    stories:
      - "Given I logged a shared bill last night and have its id, when I upload a snap of the shop's paper receipt, then it's attached to that bill."
      - "Given his flatmates doubt that the big shop cost £140, when Ben, a user who has that expense's id, adds a picture of the checkout slip, then it's stored there. Reading the prices off the image was dropped as too flaky."
  - by: member
    about: withdrawal
    steps:
      - create; sets amount; shows bank trace
    says:
      - "Given I'm a member, when I start a new withdrawal for an amount, then I can learn its bank trace."
    sides:
      - step 1: when later
        then: read; shows bank trace
        says:
          - "And given clearing runs overnight, then I'm acknowledged now and look for the trace tomorrow."
          - "And given the bank needs up to two hours, then I leave and return for it."
        stories:
          - "Given clearing runs overnight, when I cash out of my wallet, saying how much, then I'm only acknowledged for now. When I look at that cash-out tomorrow, then it has the reference the bank tracks it by."
          - "When a member moves £80 out of Tuppence to her current account, then she can come back to it for the bank's tracking code, which doesn't exist until the bank gets round to it some hours on. The 20p charge was scrapped."
      - step 1: when at_once
        says:
          - "And given the rails are instant, then the trace is in the confirmation itself."
          - "And then it arrives with the reply, without my checking again."
        stories:
          - "Given the rails are instant, when I cash out of my wallet, saying how much, then the confirmation itself has the reference the bank tracks it by."
          - "When a member moves £80 out of Tuppence to her current account, then the bank's tracking code is in the reply, since she has her bank on the other line and can't come back for it. The 20p charge was scrapped."
  - by: member
    about: transfer
    holds: id
    steps:
      - create disputes; sets grounds, story
      - by analyst; holds disputes.id; read disputes; shows grounds, story, transfer.amount
      - action uphold; of disputes
      - by member; read disputes; shows status
    says:
      - "Given a member has a transfer's id, when they raise a dispute with grounds and a story, then an analyst gets the dispute's id, reads those with the transfer's amount, and can uphold it. When the member rechecks the dispute, then they see its status."
    stories:
      - "Given I have a payment's id, when I contest it, picking scam, typo or unauthorised and telling what happened, then someone on the fraud team gets the complaint's id, reads both along with how much the payment was, and can find in my favour. When I look at the complaint again, then I see where it stands."
      - "Given a fraud investigator is handed only a dispute's id, when they've seen its category, the user's account of events and the sum paid, then they can rule it justified. That user opened it beforehand from the payment's id, supplying that category and account, and checks it afterwards for how it stands. Chat support isn't involved."
  - by: analyst
    about: dispute
    steps:
      - list; shows grounds, status; filters grounds
    says:
      - "Given I'm an analyst, when I narrow the disputes to certain grounds, then rows show grounds and status."
    sides:
      - facts: analyst reads dispute if analyst_id == me
        says:
          - "But given a dispute doesn't name me as its analyst, then I can't reach it here or anywhere."
          - "And given need-to-know applies, then across the product each analyst sees only disputes allocated to them."
        stories:
          - "Given nobody on the fraud team may reach, here or anywhere, a complaint that isn't assigned to them, when I narrow my hundreds of complaints about payments by scam, typo or unauthorised, then each row shows which of those it is and where it stands."
          - "When a fraud investigator picks a category of dispute, then a long list gives each one's category and whether it's been decided. And since one of them looked up an ex, every dispute is closed throughout the product to investigators other than its own. Leaderboards were dropped."
      - says:
          - "And given scams span cases, then other analysts' rows are there too."
          - "And then none is left out for being allocated elsewhere."
        stories:
          - "Given one scammer turns up in many people's cases, when I'm on the fraud team and narrow the thousands of complaints about payments by scam, typo or unauthorised, then colleagues' are there with mine, each row showing which of those it is and where it stands."
          - "When a fraud investigator picks a category of dispute, then a long list gives each one's category and whether it's been decided. And it covers the whole team's, the idea of keeping each to their own having been rejected. Leaderboards were dropped."
  - by: helper
    about: transfer
    holds: receipt number
    steps:
      - action freeze; when tells_conflict
      - by analyst; holds id; read; shows amount, recipient.suspicion notes
      - action reverse
    says:
      - "Given a helper has only a receipt number, when they freeze that transfer, then 'unknown receipt' and 'too late to freeze' are separate failures. Given an analyst then gets the transfer's id, when they've read its amount and the recipient's suspicion notes, then they can reverse it with a reason."
    stories:
      - "Given I answer the support chat and have only the number off a receipt, when I put that payment on hold, then 'no such receipt' and 'past holding' are separate failures. Given the fraud team then gets the payment's id, when they've read how much it was and our written concerns about the payee, then they can undo it, saying why."
      - "When a fraud investigator with a payment's id has seen the sum and what Compliance has noted about whoever received it, then they can send the money back, with grounds. Beforehand, a chat agent quoted only the receipt number has put a stop on it, and needs a wrong number told apart from a payment that can't be stopped any more."
  - by: helper
    about: member
    holds: id
    says:
      - "Given a chat carries only a member's id, when a helper or an analyst opens that member,"
    sides:
      - by: helper, analyst
        steps: read; shows display name, balance
        says:
          - "then both get an identical card with display name and balance."
          - "then the one shared console shows either of them display name and balance."
        stories:
          - "Given a chat carries only a user's id, when either the support agent or someone from the fraud team opens that user, then it's one and the same panel, with what they're called on screen and how much is in their wallet."
          - "Given we're building one look-up and not two, when whoever answers the chat or whoever investigates fraud enters a customer's id, then both see the profile name and available funds. Spending caps aren't wanted on this panel."
      - facts: helper never reads member.balance
        steps:
          - read; shows display name
          - by analyst; holds id; read; shows display name, balance
        says:
          - "then both see the display name and the analyst also the balance, which no helper may ever see."
          - "then the analyst gets display name and balance, but the helper just display name, as balances are always barred to helpers."
        stories:
          - "Given support agents may never see how much is in anyone's wallet, when one opens a user from the id a chat carries, then they get only what that user is called on screen. When the fraud team opens the same id, then they get that and the wallet's contents."
          - "When whoever investigates fraud enters a customer's id, then they see the profile name and available funds. When whoever answers the chat does, then it's the profile name alone, customers' funds being barred to chat staff on every screen since the tip-off scandal."
  - by: passerby
    about: stall
    steps:
      - list; shows trading name; search
    says:
      - "Given I'm a passerby with no account, when I search thousands of stalls by keyword, then matches show their trading name."
    stories:
      - "Given I'm walking through the market with no account, when I type 'dumplings', then out of thousands of pitches I get those that match, each with the name it does business under."
      - "When anyone who isn't signed in hunts for a market stall by a word or two, then the matches, which may be hundreds, show what each business is called. The map view didn't make this release."
  - by: terminal
    about: takings entry
    steps:
      - watch; for new, changed
      - read; shows amount, basket label
    says:
      - "Given a shopper has paid, when a takings entry appears or is revised, then the stall's terminal finds out and fetches its amount and basket label."
    sides:
      - step 1: when push
        says:
          - "And given it registered somewhere for us to call, then we tell it inside two seconds, unasked."
          - "And given a queue is waiting, then we contact its maker's listening service straight away."
        stories:
          - "Given the card reader on a market pitch has registered somewhere for us to call, when a sale is recorded or changed there, then we tell it inside two seconds, unasked, and it fetches how much the sale was and the tag saying what was bought."
          - "When a line in a trader's takings is new or altered, then their payment machine looks up its sum and the wording for the goods. And given a queue is waiting on the beep, then it hears from us as it happens, without having to keep asking. The paper roll is optional now."
      - step 1: when poll
        says:
          - "And given its SIM blocks inbound traffic, then it asks us on a timer for anything newer."
          - "And given we've no way to dial it, then it repeatedly requests what it has missed."
        stories:
          - "Given the card reader on a market pitch has a SIM that blocks inbound traffic, when its timer fires, then it asks us for sales recorded or changed since last time, and fetches how much each was and the tag saying what was bought."
          - "When a line in a trader's takings is new or altered, then their payment machine looks up its sum and the wording for the goods. And given we have no way to call it, then it finds out by checking for changes every few seconds. The paper roll is optional now."
  - by: terminal
    about: takings entry
    steps:
      - create; sets amount, basket label
      - by helper; holds id; read; shows amount, stall.trading name
      - update; sets basket label
    says:
      - "Given a cash sale, when the terminal logs a takings entry with amount and basket label, then a helper who is quoted its id can read the amount and the stall's trading name, and correct the basket label."
    stories:
      - "Given a cash sale, when the pitch's card reader logs it with how much and a tag for what was bought, then a support agent who is quoted its id can see how much it was and the name the pitch does business under, and fix the tag."
      - "Given a trader's payment machine recorded a new line of takings, with the sum and 'pears' as the goods, when the trader gives its id in chat and says it was plums, then whoever answers sees the sum and what the business is called, and changes the wording for the goods. No refund is involved."
  - by: analyst
    about: watchlist hit
    holds: id
    says:
      - "Given an analyst has the id of a watchlist hit,"
    sides:
      - steps: action escalate
        says:
          - "when they escalate it, then that regulated step succeeds only on a fresh one."
          - "when it looks real, then they escalate it, a formal move with no way back."
        stories:
          - "Given I'm on the fraud team with the id of a sanctions-list match, when I refer it upward, then that regulated step is taken once, and succeeds only on a match that's still fresh."
          - "Given the regulator treats raising a name-screening alert to the next level as a formal act with no way back, when a fraud investigator does so by its id, then it moves on from fresh. The dropdown in the prototype was a mistake."
      - facts: watchlist hit.status is a free label
        steps: update; sets status
        says:
          - "when they pick any status from the dropdown, then it sticks, as it's merely a tag."
          - "when they change its status in either direction, then nothing is checked or triggered."
        stories:
          - "Given I'm on the fraud team with the id of a sanctions-list match, when I pick either value from the dropdown for where it stands, then it sticks, in any order, as it's merely a tag."
          - "Given formal referrals happen in the regulator's own portal, and 'fresh' or 'escalated' on a name-screening alert is only our sticky note, when a fraud investigator changes that by the alert's id, then it's saved, and can be changed back."
