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
  - by: browser
    about: freelancer
    holds: handle
    steps:
      - read; shows name, headline; when bookmark
      - list samples; shows caption; when few
    says:
      - "Vanity links! A freelancer sticks one on a business card, just their handle in it, and a browser who follows it gets name and headline, and then the captions of that person's samples. We cap those at twelve."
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
      - step 1: when pages
        says:
          - "I want a big brag, '8,000 gigs', and little numbers underneath so you can leap to screen forty."
          - "Old-school, please: say how many matched, and let them go straight for page six, where there's less competition."
  - by: freelancer
    about: job
    holds: id
    steps:
      - create proposals; sets pitch, bid
      - by hirer; holds proposals.id; read proposals; shows pitch, bid, freelancer.name
      - action shortlist; of proposals
    says:
      - "Core loop. Freelancer's got the id of a job they can see, that's it, and sends a new proposal, pitch plus bid. The hirer gets pinged with only the proposal's id, reads the pitch, the bid, the freelancer's name, and shortlists it."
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
      - facts: proposal is permanent
        steps: action withdraw
        says:
          - "They withdraw it, but we hang on to every proposal forever, that's how we catch bid rigging."
          - "It goes to withdrawn. Nobody gets to destroy a proposal, ever, the pricing model feeds on them."
  - by: hirer
    about: job
    steps:
      - create; sets title, scope, budget, trade
      - action publish
    says:
      - "A hirer drafts a brand new job, so title, scope, budget, trade, sleeps on it, then publishes."
      - "Posting is two beats. Hirer makes the job with a title, a trade, the scope and a budget. Later they hit publish."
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
      - step 1: when never_reads
        says:
          - "This one comes out of their procurement system, which just lobs text at us and literally cannot look at the job first."
          - "It's a no-code zap with a single send step. It won't have loaded anything from us, and it can't."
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
      - step 2: when one_by_one
        says:
          - "If somebody already pulled out, fine, that one errors, carry on with the rest and say who it was."
          - "Each stands on its own, okay? Tell them these nine worked, that one didn't."
  - by: hirer
    about: contract
    holds: freelancer.id
    steps:
      - create; sets freelancer, terms; with milestones (title, amount); shows reference
      - by freelancer; holds reference; read; shows terms, company.name
      - action sign
    says:
      - "The offer. Hirer has only a freelancer's id and makes a contract for that freelancer, terms and all its milestones, each a title and an amount, in the same breath. Out comes a reference. The freelancer's given just that reference, reads the terms and the company's name, signs."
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
      - step 1: when no_retry_key
        says:
          - "Second time round it's already funded, so no harm, and I refuse to make the pay button dream up some unique tag."
          - "Their finance portals can't attach a one-off marker to each try, so don't demand one. Repeats do nothing anyway."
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
  - by: freelancer, hirer
    about: contract
    holds: id
    steps:
      - list messages; shows body, sent time
      - create messages; sets body
    says:
      - "Chat is the exact same screen for the freelancer and the hirer. In with a contract id, scroll its messages, months of them, body and sent time, then write a new one, just a body."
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
      - says:
          - "It's at-will. We don't collect an explanation, don't even have a box."
          - "And no 'tell us why' nonsense, they press it and it's over."
  - by: freelancer
    about: contract
    holds: id
    steps:
      - create time entries; sets minutes, memo
    says:
      - "Little timer widget. It knows a contract id, and the freelancer logs a new time entry on there, minutes and a memo."
      - "Hourly folks: a freelancer adds a time entry, that's a memo and how many minutes, to the contract whose id they've got."
  - by: freelancer
    about: payout
    steps:
      - create; sets amount; shows arrival date; when retried, at_once
    says:
      - "Cash out. Freelancer starts a new payout for some amount and the reply itself tells them the arrival date. They're doing this on trains, the app will re-send, and the money leaves once. Once!"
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
      - step 1: when at_once
        says:
          - "It's one sum, it's instant, so the number rides back on that same call."
          - "No 'come back later'. They ask, and our response already has it."
  - by: freelancer
    about: freelancer
    steps:
      - update; sets headline, day rate, bank account
    says:
      - "Boring but needed: a freelancer changes their own headline, day rate and bank account."
      - "Oh, and editing yourself. As a freelancer I bump my day rate, punch up my headline, swap my bank account."
  - by: hirer
    about: proposal
    steps:
      - watch
      - read; shows pitch, bid
    says:
      - "Big accounts want the hirer's own tooling to find out whenever a proposal's new or changed, and then grab its pitch and bid."
    sides:
      - step 1: when push
        says:
          - "They hand us a URL and we hit it, boom, that second."
          - "Good people get snapped up fast, so we do the calling, over to a listener they host."
      - step 1: when poll
        says:
          - "These are banks, nothing gets in through their firewall. Their script swings by hourly asking what's moved since last time."
          - "It's a spreadsheet macro, there's nowhere for us to deliver to. It comes and asks for the latest changes."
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
      - step 1: when tells_forbidden
        says:
          - "Holding groups have five companies with us, so 'real, but not your company's' has to come out different from 'no such thing'."
          - "Two separate errors, please: one for it belongs to somebody else, one for you fat-fingered it."
  - by: freelancer
    about: contract
    holds: id
    steps:
      - create disputes; sets grievance
      - by bookkeeper; holds disputes.id; read disputes; shows grievance, contract.reference
    says:
      - "When a client stiffs them, the freelancer takes the contract id and opens a dispute with their grievance. Our bookkeeper gets only the dispute's id, and checks the grievance and the contract's reference."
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
      - says:
          - "There's like four of them and they all see the entire pile, whoever's name is on what."
          - "Any referee, any dispute, including a teammate's. Don't fence it."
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
      - facts: referral.invite code is secret
        says:
          - "Whoever knows an invite code can pocket the money, so it's a secret, keep it out of browser history and logs."
          - "Careful, invite codes are basically bearer cheques. Secret. Never anywhere a proxy would write down."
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
      - facts: lead.status is a free label
        steps: update; sets status
        says:
          - "They flip the status to whatever, back, forth, I don't care, it's vibes."
          - "Status there is just a tag they overwrite. Zero workflow."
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
      - facts: bookkeeper never reads freelancer.bank account
        says:
          - "The insurer's condition is that a bookkeeper never sees any freelancer's bank account, so yeah, none of that."
          - "A freelancer's bank account is blacked out for bookkeepers everywhere, after, you know, the incident."
  - by: mediator
    about: freelancer
    holds: id
    steps:
      - read; shows name, passport scan
    says:
      - "If it smells like a fake account, the mediator takes the freelancer's id and eyeballs the name against the passport scan."
