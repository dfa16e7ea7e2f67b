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
  - by: reader
    about: article
    holds: slug
    steps:
      - read; shows title, content; when bookmark
    says:
      - "Pretty links are here! An article's slug is all a reader needs to open, save or share its page, with title and content."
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
      - step 1: when no_retry_key
        says:
          - "Works from plain HTML with no special token to generate, and we never ask for one. Auto-merge tidies any twins."
          - "Older embeds that can't tag their submissions keep working, since duplicates cost nothing."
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
      - step 1: when tells_forbidden
        says:
          - "Clearer errors: 'a coworker's ticket' and 'nothing by that reference' finally get their own messages."
          - "Forwarded one you can't view? We now say you lack access instead of claiming it's missing."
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
      - step 1: when pages
        says:
          - "Back by popular demand: a total, and a box to go to any page."
          - "Marathon case? Hop from page 1 to page 12, and see how many replies there are."
  - by: requester
    about: ticket
    holds: reopen token
    steps:
      - action reopen; when tells_conflict
    says:
      - "Not fixed after all? A requester can reopen a ticket using just the reopen token from our email. You'll see one message for an invalid token and another if it's already open."
  - by: agent
    about: ticket
    holds: id
    steps:
      - create replies; sets message, internal
      - action solve
      - by requester; holds id; create ratings; sets score, remark
    says:
      - "Introducing satisfaction surveys. An agent with a ticket's id adds a reply (message, internal or not) and solves the ticket. Its requester receives that id and leaves a rating with a score and remark."
  - by: agent
    about: reply
    holds: id
    steps:
      - update; sets screenshot
    says:
      - "Show, don't tell: agents can upload a screenshot to an existing reply, given its id."
  - by: agent
    about: ticket
    steps:
      - list; shows subject, due time; filters priority; sort due time
    says:
      - "Never miss a deadline. Agents get tickets at any volume, filtered to a priority and lined up by due time, shown alongside the subject."
    sides:
      - facts: agent reads ticket if queue_id == me.queue_id
        says:
          - "New walls: everywhere in Deskbird, an agent can reach only tickets in the queue they belong to."
          - "With HR and Legal on board, tickets outside an agent's own queue are now entirely inaccessible to them."
      - says:
          - "Goodbye silos: every queue is in there."
          - "The view spans the entire desk, whichever queue you sit in."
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
      - step 1: when never_reads
        says:
          - "It even works from our desk button, which sends one command and can't load the ticket."
          - "Do it by email command, too, where there's no chance to fetch anything ahead."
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
      - facts: agent never reads requester.direct line
        says:
          - "Privacy upgrade: a requester's direct line is now masked from agents across the product."
          - "Heads up: agents have lost access to requesters' direct lines for good."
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
      - step 2: when one_by_one
        says:
          - "A blocked ticket no longer stops the show, and you'll see exactly which were skipped."
          - "Each gets its own tick or cross, so the good ones always land."
  - by: admin
    about: ticket
    holds: id
    steps:
      - list owner; shows name; filters available
      - update; sets owner
      - by requester; holds id; read; shows subject, owner.name
    says:
      - "Easier handoffs. Starting at a ticket's id, an admin browses hundreds of agents by name, filters on available, and makes one the owner. The requester, notified with the ticket's id, sees its subject and the owner's name."
  - by: champion
    about: ticket
    steps:
      - list; shows subject, status, requester.name; filters status
    says:
      - "New for champions: all your organization's tickets, however many, filterable by status, with subject, status and the requester's name."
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
      - facts: requester is permanent
        steps: action deactivate
        says:
          - "Deactivate them and keep your history, because requesters are never deleted."
          - "They're deactivated, while our audit guarantee preserves every requester forever."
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
      - says:
          - "We've dropped the 'tell us why' box."
          - "There's nothing to fill in."
  - by: agent
    about: article
    steps:
      - create; sets title, content, topic
      - by admin; holds id; read; shows title, content
      - action publish
      - by reader; holds id; read; shows title, content
    says:
      - "Editorial review has arrived. An agent drafts an article with title, content and topic. An admin who gets its id proofs the title and content and publishes, after which a reader with the id sees both."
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
      - step 1: when at_once
        says:
          - "Zero wait: the result is right in the response."
          - "It's now so fast that the same request brings it back."
  - by: agent
    about: macro
    steps:
      - create; sets name; with macro steps (instruction)
    says:
      - "Automate the boring bits. Agents build a macro by saving its name and every macro step's instruction all together."
  - by: agent
    about: macro
    steps:
      - list; shows name; where creator_id == me; when few
      - delete
    says:
      - "The My Macros tab shows an agent just the macros they created (limit 20), by name, and lets them delete one."
  - by: integration
    about: rating
    steps:
      - watch
      - read; shows score, remark
    says:
      - "For developers: your integration can keep up with each new rating, then load its score and remark."
    sides:
      - step 1: when push
        says:
          - "Tell us where your server lives and we'll knock in real time."
          - "We come to you, moments after it happens, at any address you choose."
      - step 1: when poll
        says:
          - "Built for on-premises apps that can't take inbound traffic: simply ask for everything since your last sync."
          - "No public server? No problem. Check in on your own schedule for what's changed."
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
      - facts: screen share.session code is secret
        says:
          - "Because a code gives control of someone's computer, we keep it clear of histories and logs."
          - "Codes now get the same protection as your password."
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
      - facts: known issue.status is a free label
        steps: update; sets status
        says:
          - "Set any status you like, whenever you like. It's purely a badge."
          - "We've removed the workflow, so status is simply one more thing to edit."
  - by: champion
    about: requester
    holds: email
    steps:
      - read; shows name, direct line
    says:
      - "Small but mighty: a champion who knows only a colleague's email can find that requester's name and direct line."
