version: 3
world: freelance_market
revision: 1
split: train
brief:
  - "Okay, recording. So Gigwell is where companies hire freelancers and the money sits in escrow until the work's good. I've been talking into my phone all week, somebody please turn it into software."
  - "Transcribed from the founder's voice memos about Gigwell, a marketplace of freelancers, hiring companies and escrowed milestones. The ums have been taken out and little else."
model:
  company:
    fields:
      name: required
      tax number: label money trail
  hirer:
    fields:
      company: link, required
      name: required
  freelancer:
    fields:
      name: required
      handle: unique, required
      headline: string
      trade: design|writing|code|video
      day rate: money
      success score: number, server
      bank account: label money trail
      passport scan: binary, bulky, label vetting
  sample:
    fields:
      freelancer: link, required
      caption: required
      artwork: binary, bulky
  job:
    fields:
      company: link, required
      title: required
      scope: string
      budget: money
      trade: design|writing|code|video
      posted time: datetime, server
    transitions:
      publish: draft -> live
      close: live -> closed
  proposal:
    fields:
      job: link, required
      freelancer: link, required
      pitch: required
      bid: money, required
    transitions:
      shortlist: sent -> shortlisted
      reject: sent|shortlisted -> rejected
      withdraw: sent|shortlisted -> withdrawn
  contract:
    permanent: true
    fields:
      company: link, required
      freelancer: link, required
      terms: required
      reference: unique, server
    transitions:
      sign: offered -> running
      terminate: running -> terminated
  milestone:
    permanent: true
    fields:
      contract: link, required
      title: required
      amount: money, required
      deliverable: binary, bulky
    transitions:
      fund: unfunded -> funded
      submit: funded -> submitted
      release: submitted -> released
  message:
    fields:
      contract: link, required
      body: required
      sent time: datetime, server
  time entry:
    fields:
      contract: link, required
      minutes: integer, required
      memo: string
  payout:
    permanent: true
    fields:
      freelancer: link, required
      amount: money, required
      arrival date: date, server
  dispute:
    fields:
      contract: link, required
      grievance: required
      mediator: link
      ruling: string
    transitions:
      settle: raised -> settled
  mediator:
    fields:
      name: required
  referral:
    fields:
      invite code: unique, required
      bonus: money
  lead:
    fields:
      business name: required
    transitions:
      qualify: cold -> qualified
  tax summary:
    fields:
      freelancer: link, required
      year: integer, required
      gross earnings: money, server
roles:
  browser:
    anonymous: true
    says: "Some person off a search engine."
    rules:
      reads job if status == 'live': "Logged out, a job shows up if it's live, full stop."
      never reads money trail, vetting, proposal, contract, milestone, message, time entry, payout, dispute, tax summary, hirer, mediator, lead, referral:
  freelancer:
    rules:
      reads job if status == 'live' or proposals.freelancer_id == me: "Talent sees a job when it's live, or when they've got a proposal on it."
      reads proposal, contract, payout, tax summary if freelancer_id == me: "Proposals, contracts, payouts, tax summaries: the ones where they're the freelancer, nobody else's."
      reads milestone, message, time entry, dispute via contract: "If they can see the contract then sure, its milestones, messages, time entries and disputes."
      writes freelancer if id == me; writes sample if freelancer_id == me: "They can snoop on any freelancer or sample, but they only get to change themselves and samples that are theirs."
      reads freelancer.bank account if id == me; reads freelancer.passport scan if id == me: "Bank account and passport scan, obviously just their own."
      never reads company.tax number, lead:
      never writes job, milestone.fund, milestone.release, proposal.shortlist, proposal.reject, dispute.ruling, dispute.settle:
  hirer:
    says: "Does the buying for one company, usually with a few colleagues."
    rules:
      reads job, contract if company_id == me.company_id; reads proposal via job: "Jobs and contracts, only their company's, and proposals only on those jobs."
      reads milestone, message, time entry, dispute via contract: "Milestones, messages, time entries, disputes, those all just tag along with whether the contract's visible."
      never reads money trail, vetting, payout, tax summary, lead:
      never writes freelancer, sample, contract.sign, milestone.submit, dispute.ruling, dispute.settle:
  mediator:
    says: "Our referee when a gig goes sour."
    rules:
      never reads money trail, payout, tax summary:
  bookkeeper:
    says: "On our payroll, looks after the escrow account."
    rules:
      never reads vetting, message:
  salesperson:
    rules:
      never reads money trail, vetting, message, payout, tax summary:
journeys:
  - by: browser
    about: freelancer
    steps:
      - list; shows name, headline, day rate; filters trade; search; sort success score
    says:
      - "Homepage. A browser searches all the freelancers, like, types 'logo', narrows it to one trade, has them in order of success score. Each card is name, headline, day rate."
      - "Thought from the shower: let a browser do a word search across our zillion freelancers, with a trade filter and success score for ordering. Show me headline, name and day rate."
    stories:
      - "Homepage. Some stranger, not logged in, types \"logo\", picks design or writing or whichever line of work, and pages through our talent, thousands of them, ranked by how well their past gigs went. Each card is what they're called, their one-line intro, and what they charge a day."
      - "My investor wanted a signup wall in front of the talent, and no. Anyone off Google gets the whole huge directory of freelancers, with a text box and a picker for their craft, best track record first. They see a name, the tagline and the daily price. Samples don't go on these cards."
  - by: browser
    about: freelancer
    holds: handle
    steps:
      - read; shows name, headline; when bookmark
      - list samples; shows caption; when few
    says:
      - "Vanity links! A freelancer sticks one on a business card, just their handle in it, and a browser who follows it gets name and headline, and then the captions of that person's samples. We cap those at twelve."
    stories:
      - "Vanity links! Our talent prints one on a business card, with just their username in it, and whoever types that in, logged out, lands right on what they're called and their one-line intro. Then the pieces in their portfolio, just the line of text describing each. We cap those at twelve."
      - "So a portfolio's tiny, a dozen pieces max, and a logged-out visitor sees the blurb for each, after the person's name and tagline. How do they get there? An address with the freelancer's handle in it, that they saved last month or got off Instagram. Day rate isn't on this page."
  - by: freelancer
    about: job
    steps:
      - list; shows title, budget, company.name; filters trade; where status == 'live'
    says:
      - "The job board, right. A freelancer gets just the live jobs, narrowed by trade, with title, budget and the company's name."
    sides:
      - step 1: when feed
        says:
          - "Something gets posted every few seconds while they're thumbing down, and I hate, hate seeing the same gig come round again or one slip past."
          - "Think bottomless. Fresh gigs keep pouring in above them, and their place has to hold, no reruns, no gaps."
        stories:
          - "The board, right. Signed-in talent picks their line of work and gets only gigs that are open right now, each with what it's called, what the client can spend, and the client firm's name. Something gets posted every few seconds while they're thumbing down, and I hate, hate seeing one come round again or slip past."
          - "Nobody cares what screen they're on, they care that new postings don't jog the list under their thumb. This is our gig workers, logged in, looking for jobs by craft. Just ones currently taking bids, not closed ones they once went for. Show the job's heading, the money available and which business is hiring, by name."
      - step 1: when pages, counted
        says:
          - "I want a big brag, '8,000 gigs', and little numbers underneath so you can leap to screen forty."
          - "Old-school, please: say how many matched, and let them go straight for page six, where there's less competition."
        stories:
          - "The board, right. Signed-in talent picks their line of work and gets only gigs that are open right now, each with what it's called, what the client can spend, and the client firm's name. I want a big brag up top, \"8,000 gigs\", and little numbers underneath so you can leap to screen forty."
          - "My cofounder wanted infinite scroll and lost. Our gig workers, logged in, look for jobs by craft, get told how many there are, and jump to any screenful they like. Just ones currently taking bids, not closed ones they once went for. Show the job's heading, the money available and which business is hiring, by name."
  - by: freelancer
    about: job
    holds: id
    steps:
      - create proposals; sets pitch, bid
      - by hirer; holds proposals.id; read proposals; shows pitch, bid, freelancer.name
      - action shortlist; of proposals
    says:
      - "Core loop. Freelancer's got the id of a job they can see, that's it, and sends a new proposal, pitch plus bid. The hirer gets pinged with only the proposal's id, reads the pitch, the bid, the freelancer's name, and shortlists it."
    stories:
      - "Core loop. The talent's got the id of a gig they can see, that's it, and they apply: here's why me, here's my price. The person buying for the client gets pinged with only that application's id, reads the why-me, the price and the applicant's name, and moves it into the finalists."
      - "Picture the client's buyer going \"ooh, that's a contender\" and marking it so. All she was sent was the proposal's id, and she's looked at who it's from, by name, what they're asking and their sales spiel. The gig worker wrote the spiel and the asking price when they sent it in, off the job's id. No cover-letter attachments, we killed those."
  - by: freelancer
    about: proposal
    holds: id
    says:
      - "Say a freelancer's overbooked and wants out of a proposal they sent. All they've got is its id."
    sides:
      - steps: delete
        says:
          - "Just delete it. Poof, like they never bid."
          - "I don't want a tombstone or anything, the row gets erased."
        stories:
          - "Say the talent's overbooked and wants out of a gig they applied for. They've got the application's id, and they just get rid of it. Poof, no row, no greyed-out anything, like they never applied."
          - "Other sites leave your proposal sitting there stamped \"withdrawn\", which is so embarrassing. With us the gig worker who sent it gives its id and it's erased, properly, from the database."
      - facts: proposal is permanent
        steps: action withdraw
        says:
          - "They withdraw it, but we hang on to every proposal forever, that's how we catch bid rigging."
          - "It goes to withdrawn. Nobody gets to destroy a proposal, ever, the pricing model feeds on them."
        stories:
          - "Say the talent's overbooked and wants out of a gig they applied for. They've got the application's id, and they pull out. It doesn't go poof, though. We hang on to every application forever, that's how we catch price-fixing."
          - "Gig workers keep asking if we can erase a proposal, and the lawyers say no, never, not any of them. So the one who sent it gives its id and takes it off the table, and it stays on record as taken back."
  - by: hirer
    about: job
    steps:
      - create; sets title, scope, budget, trade
      - action publish
    says:
      - "A hirer drafts a brand new job, so title, scope, budget, trade, sleeps on it, then publishes."
      - "Posting is two beats. Hirer makes the job with a title, a trade, the scope and a budget. Later they hit publish."
    stories:
      - "Whoever's buying for a client writes up a brand new gig: what it's called, what the work involves, what they can spend, which line of work. It just sits there while they sleep on it, and then they put it out for the world to see."
      - "Going live is its own button, okay? In the prototype saving a job posted it, and people freaked. So the client's buyer first saves the heading, the description of the work, the money available and the craft, and presses go when ready."
  - by: hirer
    about: job
    holds: id
    steps:
      - update; sets scope
    says:
      - "Scope creep, ha. A hirer rewrites the scope on a job, going off nothing but the job's id."
    sides:
      - step 1: when contended
        says:
          - "At agencies three people are fiddling with it at once, so if yours is based on yesterday's wording we tell you no."
          - "Had a guy yell at me because his cofounder's old window flattened his rewrite. Whoever's out of date should get stopped."
        stories:
          - "At agencies, three people on the buying side are all fiddling with one gig. So one of them, with just the gig's id, rewrites what the work involves, and if she started from yesterday's wording and a colleague's been in since, we tell her no."
          - "Angry email today. A client's buyer spent an hour on a job's description of the work, and her teammate hit save on some old tab and it was gone. So that edit, by job id, has to bounce when you haven't seen the latest. Budget's not part of this."
      - step 1: when never_reads
        says:
          - "This one comes out of their procurement system, which just lobs text at us and literally cannot look at the job first."
          - "It's a no-code zap with a single send step. It won't have loaded anything from us, and it can't."
        stories:
          - "The buying side rewrites what the work involves on a gig, with just the gig's id. And it comes out of their procurement system, on the buyer's login, which lobs text at us and literally cannot look at the gig first. So, whatever it lobs, we take."
          - "Somebody said, shouldn't the email-in thing check for a teammate's changes? It's email, it can't check anything. The client's buyer mails a job id and a new description of the work, and we put it in. Budget's not part of this."
  - by: hirer
    about: job
    holds: id
    steps:
      - list proposals; shows bid, freelancer.name; sort bid
      - action reject; of proposals
    says:
      - "From a job's id alone the hirer pulls its proposals, could be hundreds, in order of bid, seeing bid and freelancer name. Ticks a bunch, rejects them."
    sides:
      - step 2: when all_or_nothing
        says:
          - "Freelancers compare notes, so the whole bunch gets the bad news together, or if any one won't go, nobody does."
          - "It's one swing. One dud in the selection and we leave every single proposal untouched."
        stories:
          - "From a gig's id alone, whoever's buying pulls up its applications, could be hundreds, in order of asking price, seeing the price and the applicant's name. Ticks a bunch, turns them down. Talent compares notes, so the whole bunch gets the bad news together, and if one won't go through, nobody gets it."
          - "I never want a client's buyer wondering which half of her thirty no-thank-yous went. Either every one lands or none does. She picks them off the long list of a job's proposals, by job id, cheapest first, with the quote and who's quoting, by name. Pitches aren't on that list."
      - step 2: when one_by_one
        says:
          - "If somebody already pulled out, fine, that one errors, carry on with the rest and say who it was."
          - "Each stands on its own, okay? Tell them these nine worked, that one didn't."
        stories:
          - "From a gig's id alone, whoever's buying pulls up its applications, could be hundreds, in order of asking price, seeing the price and the applicant's name. Ticks a bunch, turns them down. If somebody already pulled out, fine, that one errors, carry on with the others and say who it was."
          - "In the prototype one bad row sank all thirty no-thank-yous, ugh. Each should stand alone, with its own result. The client's buyer picks them off the long list of a job's proposals, by job id, cheapest first, with the quote and who's quoting, by name."
  - by: hirer
    about: contract
    holds: freelancer.id
    steps:
      - create; sets freelancer, terms; with milestones (title, amount); shows reference
      - by freelancer; holds reference; read; shows terms, company.name
      - action sign
    says:
      - "The offer. Hirer has only a freelancer's id and makes a contract for that freelancer, terms and all its milestones, each a title and an amount, in the same breath. Out comes a reference. The freelancer's given just that reference, reads the terms and the company's name, signs."
    stories:
      - "The offer. Whoever's buying has only the id of the person they want, and draws up an agreement in one breath: who it's with, the small print, and every payment stage, each with what it's called and how much. Out comes a deal number. The talent's given just that number, no id, reads the small print and the client firm's name, and puts their name to it."
      - "So the gig worker gets a text with only a contract's reference, checks what they're agreeing to and which business it's with, by name, and accepts. Rewind: the client's buyer got that reference back when she made the contract, from the worker's id, saving who it's for, the conditions and all the instalments, heading and sum each, together. Funding comes some other day."
  - by: hirer
    about: milestone
    holds: id
    steps:
      - action fund
    says:
      - "Escrow time: holding just a milestone's id, the hirer funds it."
    sides:
      - step 1: when retried
        says:
          - "The card takes ages, the page gives up and fires again, and we need to recognise that as the same attempt and hand back the first result."
          - "When the browser tab re-sends after a hiccup, we have to know it's that same payment. Charging five grand twice would end us."
        stories:
          - "Escrow time. Whoever's buying has just the id of one payment stage and puts the money in for it. Now, the card takes ages, the page gives up and fires again, and we need to know that's the same attempt and hand back the first result."
          - "A client's buyer paid a milestone into escrow, by its id, her wifi hiccuped, the app had another go, and she got a scary error and thought she'd been charged again. That second go should be recognised and get the original answer. Releasing is a whole other memo."
      - step 1: when no_retry_key
        says:
          - "Second time round it's already funded, so no harm, and I refuse to make the pay button dream up some unique tag."
          - "Their finance portals can't attach a one-off marker to each try, so don't demand one. Repeats do nothing anyway."
        stories:
          - "Escrow time. Whoever's buying has just the id of one payment stage and puts the money in for it. If the page fires again, the money's already in, no harm, so I refuse to make the pay button dream up some special tag for each attempt."
          - "Clients' buyers pay a milestone into escrow straight from their dusty accounts package, which can send the milestone's id and nothing else, no one-time token. That has to work. A repeat can't hurt, since it's not unfunded any more."
  - by: freelancer
    about: milestone
    holds: id
    steps:
      - update; sets deliverable
      - action submit
      - by hirer; holds id; read; shows title, deliverable
      - action release
    says:
      - "Payday, my favourite. Freelancer, with just the milestone id, uploads the deliverable, then submits the milestone. Hirer gets only that id too, looks at the title and the deliverable, and releases it."
    stories:
      - "Payday, my favourite. The talent, with just the id of a payment stage, uploads the finished work to it, then hands that stage in. Whoever's buying gets only that id too, looks at what the stage is called and the work, and lets the money go."
      - "The money leaves escrow when the client's buyer says so. She's got a milestone's id, she checks its heading and the file, she pays it out. Before that the gig worker, same id, has attached the file and then, separate click, sent the milestone for review. We dropped the idea of paying automatically after a week."
  - by: freelancer, hirer
    about: contract
    holds: id
    steps:
      - list messages; shows body, sent time
      - create messages; sets body
    says:
      - "Chat is the exact same screen for the freelancer and the hirer. In with a contract id, scroll its messages, months of them, body and sent time, then write a new one, just a body."
    stories:
      - "Chat is the exact same screen whether you're the talent or the one buying. You come in with the agreement's id, scroll back through what's been said, months of it, the words and when each went, and then type a new one, just the words."
      - "People were using WhatsApp and we lost all the evidence. So one chat widget, shared by gig workers and clients' buyers. Give it a contract id, it loads the conversation a chunk at a time, text and timestamp, and you post your own text to it. No attachments in this version."
  - by: hirer
    about: contract
    holds: id
    steps:
      - action terminate
    says:
      - "Sometimes it's not working out, and a hirer with only the contract's id terminates it."
    sides:
      - facts: contract.terminate needs a reason
        says:
          - "Nobody terminates without typing a reason, though. The referees need something to go on."
          - "Make the reason compulsory, for anyone who does that. No ghosting on my platform."
        stories:
          - "Sometimes it's just not working out, and whoever's buying, with only the agreement's id, ends it early. But nobody ends one without typing why, ever. Our referees need something to go on."
          - "A gig worker got dumped mid-project with no explanation and it went viral, so, new rule, an explanation's mandatory whenever a contract's cut short. The client's buyer gives the contract's id and the explanation and pulls the plug. Milestones aren't touched in this step."
      - says:
          - "It's at-will. We don't collect an explanation, don't even have a box."
          - "And no 'tell us why' nonsense, they press it and it's over."
        stories:
          - "Sometimes it's just not working out, and whoever's buying, with only the agreement's id, ends it early. It's at-will. We don't collect a why, we don't even have a box."
          - "Legal says any explanation we store can be subpoenaed, so scrap the box I talked about. The client's buyer gives a running contract's id and pulls the plug, done."
  - by: freelancer
    about: contract
    holds: id
    steps:
      - create time entries; sets minutes, memo
    says:
      - "Little timer widget. It knows a contract id, and the freelancer logs a new time entry on there, minutes and a memo."
      - "Hourly folks: a freelancer adds a time entry, that's a memo and how many minutes, to the contract whose id they've got."
    stories:
      - "Little timer widget. It knows the agreement's id, and when the talent hits stop it logs a new stretch of work on there, how long it was and a note about what they did."
      - "Those other sites screenshot your desktop, creepy, we're not doing that. Our gig worker just adds a line to the timesheet under a contract id: forty-five mins, \"fixed the footer\". Duration and a remark."
  - by: freelancer
    about: payout
    steps:
      - create; sets amount; shows arrival date; when retried, at_once
    says:
      - "Cash out. Freelancer starts a new payout for some amount and the reply itself tells them the arrival date. They're doing this on trains, the app will re-send, and the money leaves once. Once!"
    stories:
      - "Cashing out. The talent asks for some of their money, says how much, and the answer itself tells them what day it'll hit their bank. They're doing this on trains, the app's going to send it again in every tunnel, and the money leaves once. Once!"
      - "I had a nightmare where a gig worker's phone timed out, tried again, and we wired two lots. Can't happen. They start a withdrawal for a sum, and right there in the response, no checking back, is the day it lands. They don't retype their bank account for this."
  - by: freelancer
    about: tax summary
    steps:
      - create; sets year; shows gross earnings
    says:
      - "January thing. A freelancer has us generate a new tax summary for a year, because they want the gross earnings."
    sides:
      - step 1: when later
        then: read; shows gross earnings
        says:
          - "The currency conversions grind for, like, a quarter of an hour, so we say 'on it' and they pop back for the number."
          - "That's an overnight crunch. Take the order now, they collect the figure tomorrow."
        stories:
          - "January thing. The talent has us put together a new statement for the taxman, for a year they pick, because they want what they made before fees. The currency conversions grind for, like, a quarter of an hour, so we say \"on it\" and they open the statement afterwards for the number."
          - "Everybody asks on the same deadline day, so it goes in a queue, could be an hour, don't leave them hanging. A gig worker requests a tax summary, says which year, goes off, and comes back to it for their total income. Payouts aren't listed on it."
      - step 1: when at_once
        says:
          - "It's one sum, it's instant, so the number rides back on that same call."
          - "No 'come back later'. They ask, and our response already has it."
        stories:
          - "January thing. The talent has us put together a new statement for the taxman, for a year they pick, because they want what they made before fees. It's one sum, nothing to grind through, so the number rides back on that same call."
          - "The accountant's on the phone, right, waiting. The gig worker requests a tax summary, says which year, and their total income is in the reply. I know we talked about a queue, forget the queue."
  - by: freelancer
    about: freelancer
    steps:
      - update; sets headline, day rate, bank account
    says:
      - "Boring but needed: a freelancer changes their own headline, day rate and bank account."
      - "Oh, and editing yourself. As a freelancer I bump my day rate, punch up my headline, swap my bank account."
    stories:
      - "Boring but needed. The talent goes into their own profile and changes their one-line intro, what they charge a day, and where we send their money."
      - "Say you're one of our gig workers and you've levelled up. New tagline, higher daily price, and you've moved to a business bank so new account details. You edit all that on yourself. Your handle's not on this form."
  - by: hirer
    about: proposal
    steps:
      - watch; for new, changed
      - read; shows pitch, bid
    says:
      - "Big accounts want the hirer's own tooling to find out whenever a proposal's new or changed, and then grab its pitch and bid."
    sides:
      - step 1: when push
        says:
          - "They hand us a URL and we hit it, boom, that second."
          - "Good people get snapped up fast, so we do the calling, over to a listener they host."
        stories:
          - "Big accounts want their own tooling, logged in as one of their buyers, to know whenever an application to their gigs comes in or changes, and then grab the why-me and the asking price. They hand us a URL and we hit it, boom, that second."
          - "I don't want clients' bots hammering us with \"anything yet?\" We tell them, at their server, when a proposal's new or edited. Then the bot, as the client's buyer, fetches the sales spiel and the quote. The email digest was version one."
      - step 1: when poll
        says:
          - "These are banks, nothing gets in through their firewall. Their script swings by hourly asking what's moved since last time."
          - "It's a spreadsheet macro, there's nowhere for us to deliver to. It comes and asks for the latest changes."
        stories:
          - "Big accounts want their own tooling, logged in as one of their buyers, to know whenever an application to their gigs comes in or changes, and then grab the why-me and the asking price. These are banks, nothing gets in through the firewall, so their script swings by hourly asking what's moved."
          - "I offered to ping their server and they said, what server? It's a spreadsheet macro on the client's buyer's laptop. When she opens it, it asks which proposals are new or edited since last time, then fetches each one's sales spiel and quote."
  - by: hirer
    about: contract
    holds: reference
    steps:
      - read; shows terms, status
    says:
      - "A hirer copies a contract's reference off some paperwork, has nothing else, wants its terms and status."
    sides:
      - step 1: when conceals
        says:
          - "If it's another company's, play dumb, precisely as if we'd never heard of it. Stealth startups hire here."
          - "I don't want anyone fishing to learn which references are real, so not-yours and made-up come out the same."
        stories:
          - "Stealth startups hire here, so if you try another firm's deal number we play dumb, precisely as if we'd never heard of it. If it's yours, and you're the one buying, that number off the paperwork, no id, gets you the agreement's small print and where it stands."
          - "A client's buyer types in a contract's reference, it's all she's got, and sees the conditions and whether it's offered, running or over. Support wanted a friendly \"that's someone else's\" message. Nope. You shouldn't be able to work out which references exist."
      - step 1: when tells_forbidden
        says:
          - "Holding groups have five companies with us, so 'real, but not your company's' has to come out different from 'no such thing'."
          - "Two separate errors, please: one for it belongs to somebody else, one for you fat-fingered it."
        stories:
          - "Holding groups have five firms with us and mix up the paperwork, so \"real, but not your firm's\" has to come out different from \"no such thing\". If it's yours, and you're the one buying, the deal number off that paperwork, no id, gets you the agreement's small print and where it stands."
          - "A client's buyer types in a contract's reference, it's all she's got, and sees the conditions and whether it's offered, running or over. Security wanted us to pretend other companies' don't exist. Nope, it floods support. Tell her if she's not allowed, tell her if it's bogus."
  - by: freelancer
    about: contract
    holds: id
    steps:
      - create disputes; sets grievance
      - by bookkeeper; holds disputes.id; read disputes; shows grievance, contract.reference
    says:
      - "When a client stiffs them, the freelancer takes the contract id and opens a dispute with their grievance. Our bookkeeper gets only the dispute's id, and checks the grievance and the contract's reference."
    stories:
      - "When a client stiffs them, the talent takes the agreement's id and opens a case, saying what they're upset about. Then our person who minds the escrow account gets only the case's id, and checks the complaint and the agreement's deal number."
      - "Our accounts lady needs a heads-up on fights, since she's holding the money. She's sent a dispute's id, nothing else, and reads what's being alleged and the reference of the contract it's about. The gig worker wrote that allegation when they raised it, under the contract's id. The mediator doesn't come in at this point."
  - by: mediator
    about: dispute
    steps:
      - list; shows grievance, status
      - update; sets ruling
      - action settle
    says:
      - "A mediator pages through disputes, grievance and status, picks one, writes in the ruling, then settles it."
    sides:
      - facts: mediator reads dispute if mediator_id == me
        says:
          - "They're outside contractors, so a dispute is invisible to them unless they're the mediator named on it."
          - "Lawyer says each can touch only disputes where they're down as the mediator. Anywhere in the product."
        stories:
          - "Our referees are outside contractors, so a case is invisible to them, everywhere, unless they're the one named on it. One of them pages through theirs, seeing the complaint and whether it's still open, picks one, writes in their decision, and then wraps it up."
          - "Verdict gets typed in first, then marking the dispute resolved is its own step. That's the person who arbitrates for us, picking from a long list with what's alleged and the current state. And one of them snooped on a famous client, so now none of them can get at a dispute that isn't assigned to them."
      - says:
          - "There's like four of them and they all see the entire pile, whoever's name is on what."
          - "Any referee, any dispute, including a teammate's. Don't fence it."
        stories:
          - "There's like four referees and they all see the entire pile of cases, whoever's named on what. One of them pages through, seeing the complaint and whether it's still open, picks one, writes in their decision, and then wraps it up."
          - "I thought about fencing each arbitrator into their own disputes, but then holidays, so no, everybody sees everything. It's a long list, what's alleged and the current state. They choose one, type in the verdict, and as a separate step mark it resolved."
  - by: salesperson
    about: referral
    holds: invite code
    steps:
      - read; shows bonus
    says:
      - "Somebody gives our salesperson an invite code, only that, and they look up the referral's bonus."
    sides:
      - step 1: when bookmark
        says:
          - "We shout those codes on podcasts, so make it a plain link with the code in, something they can pin."
          - "Totally public. I'd like the result to have its own address, code and all, to drop in chat."
        stories:
          - "Somebody reads our sales rep a refer-a-friend code, only that, and the rep looks up what reward it pays. We shout those codes on podcasts, so make it a plain link with the code in, something the rep can pin."
          - "The biz-dev folks want to paste an address in Slack, invite code right there in it, and whichever of them clicks sees how much that referral's worth. Code's all they've got. It's on billboards, there's nothing to hide."
      - facts: referral.invite code is secret
        says:
          - "Whoever knows an invite code can pocket the money, so it's a secret, keep it out of browser history and logs."
          - "Careful, invite codes are basically bearer cheques. Secret. Never anywhere a proxy would write down."
        stories:
          - "Somebody reads our sales rep a refer-a-friend code, only that, and the rep looks up what reward it pays. Whoever knows one of those codes can pocket the money, so they're basically passwords, all of them. I don't want one in anybody's browser history."
          - "The biz-dev folks wanted to paste addresses in Slack with the invite code in, and I said absolutely not, those codes are confidential, anywhere. They still need to put one in, it's all they've got, and see how much that referral's worth."
  - by: salesperson
    about: lead
    holds: id
    says:
      - "Tiny sales tool. The salesperson's on a lead, got just its id."
    sides:
      - steps: action qualify
        says:
          - "They qualify it, which is a proper one-way step, only from cold, because commission kicks in."
          - "They qualify the thing. That's an official move with rules, you can't do it to one that already is."
        stories:
          - "Tiny sales tool. The rep's got just the id of a prospect, and declares it the real deal. That's a proper one-way step, and only from cold, because commission kicks in."
          - "Biz-dev were toggling leads back and forth to game the leaderboard, so no more dropdown. Promoting a lead out of cold is an official thing they do once, by its id. Business name stays put."
      - facts: lead.status is a free label
        steps: update; sets status
        says:
          - "They flip the status to whatever, back, forth, I don't care, it's vibes."
          - "Status there is just a tag they overwrite. Zero workflow."
        stories:
          - "Tiny sales tool. The rep's got just the id of a prospect, and flips it from cold to qualified or back again, whatever, I don't care. No commission hangs on it, no rules, where a prospect stands is just vibes."
          - "A consultant drew me this whole pipeline with gates, and I binned it. A lead's status is a sticker. Biz-dev takes the lead's id and sets it to any value, any time. Business name stays put."
  - by: bookkeeper
    about: payout
    steps:
      - list; shows amount, arrival date; filters arrival date range
    says:
      - "Month end, the bookkeeper trawls everybody's payouts with an arrival date between two days, seeing amount and arrival date."
    sides:
      - step 1: shows freelancer.bank account; when one_trip
        says:
          - "Put the freelancer's bank account right there in each row, she's not making ten thousand extra lookups."
          - "Each line arrives with its freelancer's bank account already on it, since chasing them one at a time took a whole day."
        stories:
          - "Month end, our person who minds the escrow account trawls everybody's cash-outs that land between two days, seeing how much and which day. Put the details of where the talent banks right there in each row; she's not making ten thousand extra lookups."
          - "Our accounts lady reconciles with one request per screenful, that's all her tool does. So each withdrawal comes with the sum, the day it lands and the freelancer's account number. She gives a from and to on that landing day and works through thousands. Tax summaries are unrelated."
      - facts: bookkeeper never reads freelancer.bank account
        says:
          - "The insurer's condition is that a bookkeeper never sees any freelancer's bank account, so yeah, none of that."
          - "A freelancer's bank account is blacked out for bookkeepers everywhere, after, you know, the incident."
        stories:
          - "Month end, our person who minds the escrow account trawls everybody's cash-outs that land between two days, thousands, seeing how much and which day. The insurer's condition is that nobody in that job ever sees any talent's bank details, so, yeah, none of that."
          - "Our accounts lady gives a from and to on the landing day and works through thousands of withdrawals, the sum and that day. Her old spreadsheet had freelancers' account numbers too, and then it got left on a bus, so bookkeeping is now locked out of those everywhere."
  - by: mediator
    about: freelancer
    holds: id
    steps:
      - read; shows name, passport scan
    says:
      - "If it smells like a fake account, the mediator takes the freelancer's id and eyeballs the name against the passport scan."
    stories:
      - "If it smells like a fake account, our referee takes that worker's id and eyeballs what they say they're called against the picture of their passport."
      - "Had a client swear the person on the video call wasn't who they'd hired. So whoever's arbitrating should be able to open a freelancer by id and see the ID document they uploaded, next to their name. Success score's irrelevant here."
