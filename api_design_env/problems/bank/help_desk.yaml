version: 3
world: help_desk
revision: 1
split: train
brief:
  - "What's new in Deskbird 5! Marketing has already written the release notes for our customer support suite. Now the product has to match them."
  - "Deskbird is the help desk for companies that support other companies. Here's the announcement for our biggest update yet."
model:
  organization:
    fields:
      name: required
      plan: starter|growth|enterprise
      contract value: money, label sales
  requester:
    fields:
      organization: link, required
      name: required
      email: unique, required
      direct line: string
    transitions:
      deactivate: enabled -> deactivated
  queue:
    fields:
      name: required
  agent:
    fields:
      queue: link, required
      name: required
      available: boolean
  ticket:
    permanent: true
    fields:
      requester: link, required
      queue: link
      owner: link to agent
      subject: required
      priority: low|normal|urgent
      reference: unique, server
      reopen token: unique, server, secret
      due time: datetime, server
      digest: server
    transitions:
      solve: open -> solved
      reopen: solved -> open
  reply:
    fields:
      ticket: link, required
      message: required
      internal: boolean
      screenshot: binary, bulky
  rating:
    fields:
      ticket: link, required
      score: integer, required
      remark: string
  article:
    fields:
      writer: link to agent, required
      title: required
      content: required, bulky
      slug: unique, server
      topic: billing|setup|security
    transitions:
      publish: draft -> live
  macro:
    fields:
      creator: link to agent, required
      name: required
  macro step:
    fields:
      macro: link, required
      instruction: required
  translation:
    fields:
      article: link, required
      language: french|german|japanese, required
      translated title: server
  screen share:
    fields:
      session code: unique, server
      browser: required
      start time: datetime
  known issue:
    fields:
      summary: required
    transitions:
      confirm: suspected -> confirmed
roles:
  reader:
    anonymous: true
    rules:
      reads article if status == 'live': "Drafts stay under wraps: readers get live articles only."
      never reads ticket, reply, rating, requester, organization, macro: "As always, tickets, replies, ratings, requesters, organizations and macros require a login."
  requester:
    rules:
      reads ticket if requester_id == me; reads rating via ticket: "Private by default: requesters see the tickets they raised and the ratings on them."
      reads reply if ticket.requester_id == me and internal == false: "A reply reaches a requester only on their own ticket, and only if it isn't internal."
      reads requester if id == me: "Other requesters stay out of sight."
      never reads sales: "Sales fields don't appear in the portal."
      never writes ticket.owner, ticket.queue, article: "A ticket's owner and queue, and all articles, are read-only for them."
  champion:
    record: requester
    says: "The main contact at a customer organization."
    rules:
      reads ticket if requester.organization_id == me.organization_id; reads requester if organization_id == me.organization_id: "Champions see every requester in their organization and those people's tickets, and it stops there."
      never reads sales, reply: "Sales fields and replies aren't included."
  agent:
    rules:
      writes macro if creator_id == me; writes macro step via macro: "Only its creator can change a macro or its macro steps."
      writes article if writer_id == me: "Agents can change an article only if they're its writer."
      never writes article.publish: "Agents can no longer publish an article."
  admin:
  integration:
    says: "A connected app, such as a CRM or a mail gateway."
journeys:
  - by: reader
    about: article
    steps:
      - list; shows title; filters topic; search
    says:
      - "Smarter self-service. Readers can now search thousands of articles in plain words, narrow to a topic, and skim by title."
    stories:
      - "No account? No problem. Anyone passing by can type a few words and comb through thousands of help pages, keeping to billing, setup or security if they like. Results show just the headline, so they're quick to skim. The old A to Z index has been given a well-earned rest."
      - "\"I wasn't even logged in. I picked which area my problem was in, typed 'invoice wrong', and scrolled the headings of hundreds of matching articles until I saw mine.\" That's the new knowledge base, in the words of one beta tester."
  - by: reader
    about: article
    holds: slug
    steps:
      - read; shows title, content; when bookmark
    says:
      - "Pretty links are here! An article's slug is all a reader needs to open, save or share its page, with title and content."
    stories:
      - "Stick it in your favorites or paste it into chat! Every help page now opens from a link built on its short, readable name, like reset-your-password. With that alone, and no sign-in, people get the heading and the full text."
      - "\"I keep a link to the VPN guide on my toolbar, and I've never had an account,\" says one fan. The article's slug is right there in the link, and it's all we need to bring up what the piece is called and what it says. Farewell, question marks and long numbers."
  - by: requester
    about: ticket
    steps:
      - create; sets subject, priority; shows reference
    says:
      - "A fresh contact form: requesters open a new ticket with a subject and priority, and get its reference."
    sides:
      - step 1: when retried
        says:
          - "Fixed: an automatic resend on shaky connections used to open a twin and burn a second support credit."
          - "However many times the widget has to try, you'll end up with just one."
        stories:
          - "Fixed: on shaky Wi-Fi our app would send the contact form again by itself, and customers were charged two support credits for one problem. Now you get one case however often it's sent. As before, you say what it's about and how urgent it is, and get back a reference code to quote."
          - "\"I write in for help from the train: a one-line heading, how pressing it is, and I'm given the reference for my new ticket. My phone resubmits after every tunnel, and I still end up with just the one.\" Which team picks it up is nothing you need think about."
      - step 1: when no_retry_key
        says:
          - "Works from plain HTML with no special token to generate, and we never ask for one. Auto-merge tidies any twins."
          - "Older embeds that can't tag their submissions keep working, since duplicates cost nothing."
        stories:
          - "Our contact form now runs as plain HTML on any intranet, where there's no script to stamp each submission with a one-off value, so we never ask for one. Customers needing help say what it's about and how urgent it is, and get a reference code to quote for their new case. Stray twins cost nothing."
          - "\"I write in for help with a one-line heading and how pressing it is, and I'm given the new ticket's reference. My kiosk can send those two things and nothing else, no tag to tell one attempt from the next.\" Pressed it again? Relax. Our nightly tidy-up merges the pair."
  - by: requester
    about: ticket
    holds: reference
    steps:
      - read; shows status, owner.name
    says:
      - "Quick check. With a reference and nothing more, a requester sees the ticket's status and its owner's name."
    sides:
      - step 1: when conceals
        says:
          - "Hardened: a reference belonging to someone else now behaves just like an imaginary one."
          - "Thanks to a bug bounty report, probing no longer gives away which references exist."
        stories:
          - "Hardened: trying case references in sequence used to reveal how many your rivals had raised. Now somebody else's gets the very reply an invented one does. For a case you raised yourself, the reference we gave you to quote is enough to see where it stands and the name of whoever's handling it."
          - "\"I'd written in for help and had only the reference. It showed me whether the ticket was solved and what the person in charge of it is called. I mistyped it once, and couldn't tell whether I'd hit a coworker's or nobody's.\" That's deliberate! Deadlines don't appear on this quick check."
      - step 1: when tells_forbidden
        says:
          - "Clearer errors: 'a coworker's ticket' and 'nothing by that reference' finally get their own messages."
          - "Forwarded one you can't view? We now say you lack access instead of claiming it's missing."
        stories:
          - "Wrong digit, or a coworker's case? You used to get the same shrug for both, and now we tell you which. Customers who've asked for help enter the reference we gave them to quote, nothing more, and see where the case stands and the name of whoever's handling it."
          - "\"All I had was a reference on a sticky note. Deskbird said the ticket was real but I hadn't raised it, where a typo would have said there's no such thing. With my own, I saw whether it was solved and what the person in charge of it is called.\" Another happy customer, who'd simply written in for help!"
  - by: requester
    about: ticket
    holds: id
    steps:
      - list replies; shows message
    says:
      - "Redesigned conversations. From a ticket's id, requesters read the message of each reply meant for them."
    sides:
      - step 1: when feed
        says:
          - "Scroll back through a live chat while it's still growing, with no more echoes or gaps."
          - "Incoming messages no longer bump older ones into the next load a second time."
        stories:
          - "Conversations, redesigned. Customers open a case they raised by its id and scroll through what each response to them says. Our support people keep typing while you read, and threads run to hundreds, yet you'll never meet the same line again or slip past one. Pictures aren't part of this view."
          - "\"During the outage new answers landed every few seconds, and 'load more' still picked up exactly where I'd stopped.\" That's a customer who'd asked for help, began with just her ticket's id, and read the text of every reply meant for her, all six hundred."
      - step 1: when pages
        says:
          - "Back by popular demand: a total, and a box to go to any page."
          - "Marathon case? Hop from page 1 to page 12, and see how many replies there are."
        stories:
          - "Back by popular demand: \"214 responses, screen 3 of 11\", and a box to hop to whichever screen you like. Customers open a case they raised by its id and read what each response to them says. We tried endless scrolling in version 4, and you told us what you thought."
          - "\"I'm the one who wrote in, and our auditor asks how many replies there were, then wants the seventh batch of twenty without wading through the first six.\" Done! From the ticket's id, read the text of everything written for your eyes, in just that way."
  - by: requester
    about: ticket
    holds: reopen token
    steps:
      - action reopen; when tells_conflict
    says:
      - "Not fixed after all? A requester can reopen a ticket using just the reopen token from our email. You'll see one message for an invalid token and another if it's already open."
    stories:
      - "Not fixed after all? Our closing email carries a private code just for this, and with that alone the customer who asked for help can bring the case back to life. If we don't recognize the code we'll say so, and if the case is already active again you'll hear that instead."
      - "\"It used to say 'something went wrong' whether I'd mangled the code or the ticket had never been closed,\" one customer who'd asked for help told us. Those are now two different answers. Paste the private token from your email, nothing else, and your solved ticket goes back to being worked on. No need to phone."
  - by: agent
    about: ticket
    holds: id
    steps:
      - create replies; sets message, internal
      - action solve
      - by requester; holds id; create ratings; sets score, remark
    says:
      - "Introducing satisfaction surveys. An agent with a ticket's id adds a reply (message, internal or not) and solves the ticket. Its requester receives that id and leaves a rating with a score and remark."
    stories:
      - "How did we do? A support rep, starting from a case's id, writes a response, choosing whether it's for staff eyes only, then marks the case as fixed. The customer who raised it is sent that id and gives us marks out of five, with a few words of comment. The annual postal survey is no more."
      - "\"I'd written in for help, and I got an email with only the ticket's id. I left a rating: a number, and a line on what I thought.\" Behind the scenes, one of the frontline team, holding the same id, had first added a reply (its text, and whether it's a private note) and then wrapped the ticket up as resolved."
  - by: agent
    about: reply
    holds: id
    steps:
      - update; sets screenshot
    says:
      - "Show, don't tell: agents can upload a screenshot to an existing reply, given its id."
    stories:
      - "Show, don't tell. Support reps who have already sent a response can go back to it by its id and upload a picture of the screen. The wording stays as it was. No more describing where the button is!"
      - "\"I answer tickets all day, and I always forget the image,\" admits one of our frontline team. Now all she needs is the id of the reply she posted, and she can attach a capture of her display to it afterward. Version 4 made her write a whole new one."
  - by: agent
    about: ticket
    steps:
      - list; shows subject, due time; filters priority; sort due time ascending
    says:
      - "Never miss a deadline. Agents get tickets at any volume, filtered to a priority and lined up by due time, shown alongside the subject."
    sides:
      - facts: agent reads ticket if queue_id == me.queue_id
        says:
          - "New walls: everywhere in Deskbird, an agent can reach only tickets in the queue they belong to."
          - "With HR and Legal on board, tickets outside an agent's own queue are now entirely inaccessible to them."
        stories:
          - "New walls: wherever they are in Deskbird, support reps can reach only the cases routed to their own team's queue. That can still be thousands, so they pick one level of urgency and get them lined up by deadline, each showing what it's about and when it must be answered."
          - "\"I work the billing desk. I choose 'urgent' or 'normal' and scroll hundreds of tickets, soonest deadline first, reading the heading and the deadline.\" And the security desk's? Frontline agents can't open a ticket outside the queue they belong to, here or anywhere else. Who raised it isn't on this view."
      - says:
          - "Goodbye silos: every queue is in there."
          - "The view spans the entire desk, whichever queue you sit in."
        stories:
          - "Goodbye, silos. Support reps now see cases from every team's queue, their own or not. With thousands in play, they pick one level of urgency and get them lined up by deadline, each showing what it's about and when it must be answered."
          - "\"I work the billing desk, but when we're quiet I help anybody. I choose 'urgent' or 'normal' and scroll the whole company's tickets, soonest deadline first, reading the heading and the deadline.\" We did consider fencing frontline agents into their own queue. You talked us out of it."
  - by: agent
    about: ticket
    holds: id
    steps:
      - update; sets priority
    says:
      - "Inline triage lets an agent change a ticket's priority straight from its id."
    sides:
      - step 1: when contended
        says:
          - "Collision detection is included: if a teammate got there after you loaded it, your change is held back with a warning."
          - "No more last-click-wins. Edits from an outdated tab are declined."
        stories:
          - "Ever bumped a case to urgent, only for a teammate with an old tab open to knock it back down? No more. Support reps change how pressing a case is from its id, and if anyone has touched it since they loaded it, their change is held back with a warning."
          - "\"Three of us on the front line triage the same morning pile. I open a case by its id and switch it between low, normal and urgent, and if Priya got in while I was thinking, Deskbird stops me rather than flattening hers.\" Reassigning it is a different screen."
      - step 1: when never_reads
        says:
          - "It even works from our desk button, which sends one command and can't load the ticket."
          - "Do it by email command, too, where there's no chance to fetch anything ahead."
        stories:
          - "Meet the Big Red Button! It sits on a support rep's desk, knows the current case's id, and changes how pressing that case is with a single outgoing command. It has no way to load the case first, so the last press simply wins."
          - "\"I'm on the front line, and I triage by text message: the case's id, then low, normal or urgent. The gateway signs in as me and only sends, so it never sees what was there.\" Some of you asked for a check against teammates' edits, but this route couldn't take part in one."
  - by: agent
    about: ticket
    holds: id
    steps:
      - read; shows subject, requester.name
    says:
      - "Meet the context panel. An agent with only a ticket's id gets the subject and the requester's name."
    sides:
      - step 1: shows requester.direct line; when one_trip
        says:
          - "The requester's direct line is there too, and the whole panel now loads in a single request."
          - "We've cut three round trips down to one, including the requester's direct line."
        stories:
          - "Phone ringing? The context panel gets just one request before the call connects, and we make it count. From a case's id alone, the support rep sees what it's about, the name of the customer who raised it and the phone number that reaches their desk."
          - "\"I answer customers over a satellite link, where each round trip hurts. I give a case's id and its heading comes down together with what the person who wrote in is called and their direct line.\" Three loads have become one for frontline staff. Their company's plan isn't on the panel."
      - facts: agent never reads requester.direct line
        says:
          - "Privacy upgrade: a requester's direct line is now masked from agents across the product."
          - "Heads up: agents have lost access to requesters' direct lines for good."
        stories:
          - "Privacy upgrade: support reps are never shown a customer's phone number, in any corner of the product. The new context panel sticks to what they need. From a case's id alone, it gives what the case is about and the name of the person who raised it."
          - "\"I answer customers on the front line. I put in a case's id and get its heading and what the person who wrote in is called. Version 4 showed the number of their desk phone too, until someone made sales calls with it.\" That number is now withheld from all agents, everywhere."
  - by: admin
    about: ticket
    steps:
      - list; shows subject; where status == 'open'
      - action solve
    says:
      - "Spring cleaning! Admins can page through open tickets only, by subject, select many and solve them."
    sides:
      - step 2: when all_or_nothing
        says:
          - "It's atomic: should one be blocked, your whole selection stays as it is."
          - "You'll never be left half done, because they all go through or none will."
        stories:
          - "Spring cleaning! Whoever administers your help desk can leaf through the thousands of cases that are still unresolved, and only those, by what each is about, tick a bunch and mark them fixed. If a single one is blocked, your whole selection stays just as it was."
          - "\"An incident is either over or it isn't, so I can't have forty of its tickets closed out and three left hanging,\" says one help desk administrator. Now she scrolls the headings of just the open ones, hundreds of them, selects the incident's, and resolves them as a single unit. Urgency plays no part here."
      - step 2: when one_by_one
        says:
          - "A blocked ticket no longer stops the show, and you'll see exactly which were skipped."
          - "Each gets its own tick or cross, so the good ones always land."
        stories:
          - "One stubborn case no longer stops the show. Whoever administers your help desk leafs through the thousands of cases that are still unresolved, and only those, by what each is about, ticks a bunch and marks them fixed. Those that can go through do, and you'll see which didn't."
          - "\"I scroll the headings of just the open tickets, hundreds of them, select fifty and resolve them. Forty-eight ticks and two crosses is a fine morning's work,\" says one admin, \"provided I know which two.\" Version 4 would have thrown back all fifty."
  - by: admin
    about: ticket
    holds: id
    steps:
      - list owner; shows name; filters available
      - update; sets owner
      - by requester; holds id; read; shows subject, owner.name
    says:
      - "Easier handoffs. Starting at a ticket's id, an admin browses hundreds of agents by name, filters on available, and makes one the owner. The requester, notified with the ticket's id, sees its subject and the owner's name."
    stories:
      - "Easier handoffs. Whoever administers the help desk starts from a case's id, browses hundreds of support reps by name, narrows them by whether they're free, and puts one in charge of the case. The customer who raised it is notified with the id alone, and sees what it's about and the name of who's handling it now."
      - "\"I'd written in, and got a note with only my ticket's id. It showed my heading and who's looking after me, by name.\" Here's how: an admin with that id went through the long roster of agents' names, filtered on who can take work right now, and assigned one to it. Round-robin was trialed and nobody liked it."
  - by: champion
    about: ticket
    steps:
      - list; shows subject, status, requester.name; filters status
    says:
      - "New for champions: all your organization's tickets, however many, filterable by status, with subject, status and the requester's name."
    stories:
      - "Are you your company's main contact with us? You can now go through every case that you and your colleagues have raised, however many, and keep to the unresolved or the fixed ones. Each line shows what it's about, where it stands and the name of whoever wrote in."
      - "\"I'm the point person for support at a firm of nine thousand, so that's a lot of tickets. I see each one's heading, which colleague raised it by name, and whether it's open or solved, and I can narrow by that last one.\" The monthly spreadsheet we used to email her has been retired."
  - by: champion
    about: requester
    holds: id
    says:
      - "Offboarding, sorted. A champion needs only the id of a departed requester."
    sides:
      - steps: delete
        says:
          - "One click deletes that person from our databases, irreversibly."
          - "Right to be forgotten is built in: the record is truly erased."
        stories:
          - "Offboarding, sorted. When a colleague leaves, your company's main contact with us takes that person's id and wipes them from our databases. Nothing is kept and there's no undo, which should please your privacy team."
          - "\"Just switching off a leaver's login wasn't enough for our lawyers. They want the record gone,\" says the point person for support at one customer. Now she gives the requester's id and it's erased for good. No need to ask one of our admins."
      - facts: requester is permanent
        steps: action deactivate
        says:
          - "Deactivate them and keep your history, because requesters are never deleted."
          - "They're deactivated, while our audit guarantee preserves every requester forever."
        stories:
          - "Your history is safe with us: nobody who has been set up to ask for help is ever erased. So when a colleague leaves, your company's main contact with us takes that person's id and switches their account off."
          - "\"I'm the point person for support here. When Dev left I gave his id and his access was shut off, with his record still in place.\" She did ask about wiping him entirely, but requesters stay on file forever, whoever's asking."
  - by: champion
    about: ticket
    holds: id
    steps:
      - action solve
    says:
      - "Figured it out in-house? Champions can now solve a colleague's ticket by its id."
    sides:
      - facts: ticket.solve needs a reason
        says:
          - "Note that solving now takes a reason, for every role and on every screen."
          - "To power our new insights, nobody can solve one without supplying a reason."
        stories:
          - "Figured it out in-house? Your company's main contact with us can now mark a colleague's case as fixed, from its id. They'll be asked to say why, because from this release no case gets marked fixed without an explanation, by anyone, on any screen."
          - "\"It wouldn't go through until I typed 'it was unplugged',\" laughs the point person for support at one customer, who had just a coworker's ticket id and wanted it closed out as resolved. That's the rule for everybody now: resolving takes a stated cause. Our own reps used to have to do it for her."
      - says:
          - "We've dropped the 'tell us why' box."
          - "There's nothing to fill in."
        stories:
          - "We've dropped the \"tell us why\" box. Your company's main contact with us takes the id of a colleague's case and marks it as fixed, with one click and nothing to fill in. Figured it out in-house? Good for you!"
          - "\"It was unplugged, and I'd rather not put that in writing,\" says the point person for support at one customer. She needn't. With the id of a coworker's case she closes it out as resolved, and Deskbird asks no questions. The satisfaction survey is a separate feature."
  - by: agent
    about: article
    steps:
      - create; sets title, content, topic
      - by admin; holds id; read; shows title, content
      - action publish
      - by reader; holds id; read; shows title, content
    says:
      - "Editorial review has arrived. An agent drafts an article with title, content and topic. An admin who gets its id proofs the title and content and publishes, after which a reader with the id sees both."
    stories:
      - "Editorial review has arrived. A support rep drafts a help page: its heading, its full text, and which area it belongs under. Whoever administers the desk is passed the page's id, proofs heading and text, and puts it live. Then anyone with that id, no sign-in needed, can read both."
      - "\"I don't have an account. Someone sent me an article's id and I got the headline and the whole piece.\" Before that, an admin holding only the same id had checked those two things and released it to the world; and before that, one of the frontline team had written it, with headline, body and a choice of billing, setup or security. Typos, beware."
  - by: admin
    about: translation
    holds: article.id
    steps:
      - create; sets article, language; shows translated title
    says:
      - "Go global. With an article's id, an admin orders a new translation of that article into a language and gets the translated title."
    sides:
      - step 1: when later
        then: read; shows translated title
        says:
          - "Quality takes about fifteen minutes, so grab a coffee and look in afterwards."
          - "It runs in the background for up to an hour. Revisit it whenever you like."
        stories:
          - "Go global! Whoever administers the desk takes a help page's id and orders a version of it in French, German or Japanese. Quality takes about fifteen minutes, so we'll confirm the order, you grab a coffee, and when you look in again you'll find the heading as it reads in that tongue."
          - "\"A linguist checks each one, so it's often the next morning,\" says one admin. She requests a new translation, giving the article's id and which tongue she wants, gets on with her day, and goes back to it for the foreign headline. She used to email an agency."
      - step 1: when at_once
        says:
          - "Zero wait: the result is right in the response."
          - "It's now so fast that the same request brings it back."
        stories:
          - "Go global, with zero wait. Whoever administers the desk takes a help page's id and orders a version of it in French, German or Japanese, and the heading as it reads in that tongue is right there in our answer. Remember the overnight batch? Neither do we."
          - "\"I do this live in meetings, so there's no coming back for it,\" says one help desk administrator. She requests a new translation, giving the help page's id and which tongue she wants, and the foreign headline appears as she clicks."
  - by: agent
    about: macro
    steps:
      - create; sets name; with macro steps (instruction)
    says:
      - "Automate the boring bits. Agents build a macro by saving its name and every macro step's instruction all together."
    stories:
      - "Automate the boring bits. Support reps can build a shortcut that runs several things in a row: give it a label, spell out what each stage should do, and save the lot in one go. No more half-built routines lying around."
      - "\"I answer tickets all day. I typed out three lines of what to do, called the whole thing 'Refund', and pressed Save once.\" That's a new macro and its steps, made together. Version 4 had frontline staff save an empty one first, and we're sorry."
  - by: agent
    about: macro
    steps:
      - list; shows name; where creator_id == me; when few
      - delete
    says:
      - "The My Macros tab shows an agent just the macros they created (limit 20), by name, and lets them delete one."
    stories:
      - "Introducing My Macros: a tab where support reps see only the shortcuts they built themselves, by what each is called, and can throw one away for good. Nobody can have more than twenty, so they all fit on a single screen."
      - "\"I'm on the front line, and I've made eight or nine of those multi-step automations; the cap is twenty. I just want mine, not the whole team's, listed by label so I can bin the one I never use.\" Your wish is granted! What each one does isn't shown on this tab."
  - by: integration
    about: rating
    steps:
      - watch; for new
      - read; shows score, remark
    says:
      - "For developers: your integration can keep up with each new rating, then load its score and remark."
    sides:
      - step 1: when push
        says:
          - "Tell us where your server lives and we'll knock in real time."
          - "We come to you, moments after it happens, at any address you choose."
        stories:
          - "For developers: give us the address of your server and we'll knock the moment a customer scores a case. Your connected app can then fetch the marks they gave and what they wrote. No more asking us every minute whether there's anything new!"
          - "\"Our CRM has to hear of each new satisfaction rating within seconds, so we can ring anyone who's cross. It has a public URL for Deskbird to call, and then it pulls the number and the comment.\" So says one partner, whose app is plugged in with its own credentials."
      - step 1: when poll
        says:
          - "Built for on-premises apps that can't take inbound traffic: simply ask for everything since your last sync."
          - "No public server? No problem. Check in on your own schedule for what's changed."
        stories:
          - "For developers behind a firewall: we know we can't call you. Your connected app simply asks, whenever it likes, for customer feedback on cases that has come in since its last sync, then fetches the marks given and what was written."
          - "\"Our CRM is plugged into Deskbird from a basement that takes no inbound traffic. Every ten minutes it catches up on new satisfaction ratings from where it left off, and pulls the number and the comment for each.\" We offered to notify it, and their security team said no."
  - by: agent
    about: screen share
    holds: session code
    steps:
      - read; shows browser, start time
    says:
      - "See what they see. An agent enters only a session code to get the screen share's browser and start time."
    sides:
      - step 1: when bookmark
        says:
          - "Codes grant nothing on their own, so each has a handy link to paste into chat."
          - "The code's in the page address, making it easy to favourite."
        stories:
          - "See what they see. The short code a customer reads out for a co-browsing session grants nothing on its own, so it goes right into a link you can paste to a teammate. With only that code, a support rep gets which web browser is in use and when the session begins."
          - "\"I'm on the front line, and I pin a tab for each screen share, with its code in the address, and reload it all afternoon. The code's all I have and it's no more private than a room number. I see when it kicks off and whether they're on Chrome or Safari.\""
      - facts: screen share.session code is secret
        says:
          - "Because a code gives control of someone's computer, we keep it clear of histories and logs."
          - "Codes now get the same protection as your password."
        stories:
          - "The code a customer reads out for a co-browsing session hands over control of their computer, so we keep it clear of anything that ends up in a history or a proxy log. With only that code, a support rep gets which web browser is in use and when the session begins."
          - "\"I'm on the front line. I type in the screen share's code, all I have, and see when it kicks off and whether they're on Chrome or Safari.\" Version 4 put that code in the address bar, where anyone could lift it and take over the customer's mouse. We now guard it like a password."
  - by: admin
    about: known issue
    holds: id
    says:
      - "Bug tracking, lite. An admin opens a known issue's menu using its id."
    sides:
      - steps: action confirm
        says:
          - "Hit Confirm to take a suspected one through our guarded, one-way workflow."
          - "From there they confirm it, an official step that happens once."
        stories:
          - "Bug tracking, lite. When a product fault you've logged turns out to be real, whoever administers the desk takes its id and makes that official. It's a guarded, one-way step, open only while the fault is still merely suspected."
          - "\"Once I've vouched for it there's no walking it back, and Deskbird won't let me do it a second time,\" says one admin. With a known issue's id, she moves it from a suspicion to an established fact. The whiteboard in the kitchen can finally be wiped."
      - facts: known issue.status is a free label
        steps: update; sets status
        says:
          - "Set any status you like, whenever you like. It's purely a badge."
          - "We've removed the workflow, so status is simply one more thing to edit."
        stories:
          - "Bug tracking, lite. Whether a product fault you've logged reads \"suspected\" or \"confirmed\" is purely a badge, with no rules behind it. Whoever administers the desk takes the fault's id and sets the badge either way, as often as they like."
          - "\"I flip it to confirmed, engineering grumbles, I flip it back,\" says one help desk administrator. She needs only the known issue's id, and edits where it stands like any other bit of text. We prototyped a strict workflow for these, and left it out."
  - by: champion
    about: requester
    holds: email
    steps:
      - read; shows name, direct line
    says:
      - "Small but mighty: a champion who knows only a colleague's email can find that requester's name and direct line."
    stories:
      - "Small but mighty: if you're your company's main contact with us, a colleague's email address is now all it takes to find their entry, with what they're called and the phone number that reaches their desk."
      - "\"I'm the point person for support, and all I had was j.ortiz@ourfirm.example. Deskbird told me which of our people that is, by name, and the number to ring them on.\" She used to ask HR. Their tickets don't clutter up this look-up."
