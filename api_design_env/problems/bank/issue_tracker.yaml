version: 3
world: issue_tracker
revision: 1
split: train
brief:
  - "Burndown is a hosted issue tracker. Each paying company rents a workspace, and staff join its projects through memberships. Below is the groomed backlog for the public API."
  - "Epic: rebuild the Burndown API. Many companies track their engineering work with us, one workspace apiece, with memberships deciding who gets into which project. Tickets in scope follow."
model:
  workspace:
    fields:
      name: required
      subdomain: unique, server
      plan: free|team|enterprise
      churn risk: integer, server, label vendor
    transitions:
      suspend: active -> suspended, needs a reason
  user:
    fields:
      workspace: link, required
      display name: required
      email: required, unique
      time zone: string
      hourly rate: money, label finance
  project:
    fields:
      workspace: link, required
      name: required
      summary: string
      budget: money, label finance
    transitions:
      archive: live -> archived, hides it
  membership:
    fields:
      project: link, required
      user: link, required
      discipline: engineering|design|testing, required
  sprint:
    fields:
      project: link, required
      goal: required
      end date: date, required
      velocity: integer, server
    transitions:
      start: planned -> running
      complete: running -> completed
  issue:
    fields:
      project: link, required
      key: unique, server
      title: required
      description: string
      priority: low|normal|urgent
      estimate: integer
      due date: date
      assignee: link to user
      sprint: link
    transitions:
      submit: open -> reviewing
      close: reviewing -> closed
      reopen: closed -> open
  comment:
    fields:
      issue: link, required
      author: link to user, required
      text: required
      posted time: datetime, server
  attachment:
    fields:
      issue: link, required
      file name: required
      content: binary, bulky
  worklog:
    fields:
      issue: link, required
      user: link, required
      minutes: integer, required
      work date: date, required
    transitions:
      void: counted -> voided, hides it
  integration:
    fields:
      project: link, required
      name: required
  build:
    fields:
      issue: link, required
      commit hash: required
      outcome: passed|failed, required
      log: bulky
  release:
    fields:
      project: link, required
      tag: required
      notes: string
      ship date: date
    transitions:
      publish: draft -> published
  requester:
    fields:
      workspace: link, required
      name: required
      email: required
  suggestion:
    fields:
      requester: link, required
      headline: required
      response: string
      triage note: label backstage
    transitions:
      shortlist: new -> shortlisted
  invitation:
    fields:
      workspace: link, required
      email: required
      code: unique, server
      expiry date: date, server
  backup:
    fields:
      workspace: link, required
      format: json|csv, required
      download address: server
  invoice:
    permanent: true
    fields:
      workspace: link, required
      number: unique, server
      amount: money, server
      seat count: integer, server
  audit entry:
    permanent: true
    fields:
      workspace: link, required
      category: login|permission|billing, server
      detail: server
      logged time: datetime, server
roles:
  developer:
    record: user
    says: "An ordinary seat in one workspace."
    rules:
      reads workspace if id == me.workspace_id; reads user.email if workspace_id == me.workspace_id: "The one workspace record they can open is their employer's. Any user's profile can be viewed, but the email only for users of that same workspace."
      reads project if memberships.user_id == me; reads issue, sprint, release, membership, integration via project: "A project is visible exactly where they hold a membership, even in another company's workspace; its issues, sprints, releases, memberships and integrations inherit that."
      reads comment, attachment, worklog, build via issue: "Comments, attachments, worklogs and builds are exactly as visible as the parent issue."
      writes comment if author_id == me; writes worklog if user_id == me: "Write access covers only comments they authored and worklogs on which they are the user."
      writes user if id == me: "The one user they may edit is themselves."
      never reads finance, vendor: "Finance and vendor fields aren't part of this seat."
      never reads invoice, backup, audit entry, invitation, suggestion, requester:
      never writes membership, workspace:
  admin:
    record: user
    says: "Administers one workspace, with or without memberships."
    rules:
      reads workspace if id == me.workspace_id; reads user, project, requester, invitation, backup, invoice, audit entry if workspace_id == me.workspace_id: "Scope is their own workspace and its users, projects, requesters, invitations, backups, invoices and audit entries. Other tenants are sealed off."
      reads issue, sprint, release, membership, integration via project: "Seeing a project is what unlocks its issues, sprints, releases, memberships and integrations."
      reads comment, attachment, build via issue: "Comments, attachments and builds require sight of their issue."
      reads worklog if user.workspace_id == me.workspace_id: "Worklogs are limited to those whose user belongs to the admin's workspace."
      reads suggestion via requester: "A suggestion is in scope when its requester is."
      never reads vendor: "Vendor fields are Burndown's private opinion of the account."
      never writes workspace.suspend:
  bot:
    record: integration
    says: "A CI or chat integration, installed on a single project."
    rules:
      reads project if id == me.project_id; reads issue, release, sprint if project_id == me.project_id: "Its install reaches one project, plus that project's issues, releases and sprints."
      reads build, comment, attachment via issue: "Builds, comments and attachments are reachable only on issues it can reach."
      never reads finance, vendor, user, worklog, membership, invoice, backup, audit entry, invitation, suggestion, requester:
  requester:
    says: "A tenant's own customer, signed in to the feedback portal."
    rules:
      reads suggestion if requester_id == me; reads requester if id == me: "The portal is limited to their own requester record and the suggestions they sent in."
      never reads backstage, finance, vendor: "Backstage, finance and vendor fields must not surface in the portal."
      never reads issue, comment, attachment, worklog, build, sprint, user, membership, invoice, backup, audit entry, invitation:
      never writes suggestion.response, suggestion.shortlist:
  visitor:
    anonymous: true
    rules:
      reads release if status == 'published': "A release is exposed only while its status is published."
      never reads issue, comment, attachment, worklog, build, sprint, user, membership, invoice, backup, audit entry, invitation, suggestion, requester, finance, vendor:
  operator:
    says: "Burndown's own staff, working across tenants."
    rules:
      never reads issue, comment, attachment, worklog, build, suggestion, backup, finance:
journeys:
  - by: developer
    about: issue
    steps:
      - list; shows key, title, due date; filters priority; sort due date; where assignee_id == me
    says:
      - "My Work tab. As a developer I get only issues whose assignee is me, possibly hundreds. Columns: key, title, due date. AC: filter on priority, sort on due date."
      - "Home screen should list just the issues that have the signed-in developer as assignee (key, title, due date), filterable by priority and sortable by due date. Veterans have hundreds."
    stories:
      - "My Work tab. As an engineer on an ordinary seat, I want just the tickets that are on my plate, which can be hundreds, nearest deadline first, and narrowable to one level of urgency. Columns: the PAY-212 style code, the one-line heading, the deadline. Story points were dropped from this view in design review."
      - "From a customer call: \"I write code here, I don't run the place. Show me the issues that have been given to me and nobody else's. I've got pages of them, so let me keep to low, normal or urgent and order them by when they're needed. I read the short code, the headline and that date.\""
  - by: developer
    about: project
    holds: id
    steps:
      - list issues; shows key, title, assignee.display name; search; filters status
    says:
      - "Issue navigator. Input: a project id. A developer runs a text search over that project's issues, with a status filter; result rows carry key, title and assignee display name."
    sides:
      - step 1: when pages, counted
        says:
          - "AC: footer reads '1,240 matches', with buttons that go directly to any page number."
          - "Triage teams divide the results ('you take page 9'), so support direct jumps and report the total."
        stories:
          - "Navigator. An engineer with a project's id types some words to hunt through its tickets, optionally keeping to one stage of the workflow. Rows: PAY-212 style code, heading, and the name of whoever is working on it. Leads split triage by screenful, so AC: the footer reads '1,240 matches' and any screenful can be jumped to."
          - "From a user on an ordinary seat: \"Infinite scroll is useless when I need to tell my boss how many hits there are and go to the ninth lot. I've a project id, I type 'timeout', I pick open, reviewing or closed, and I want each issue's short code, headline and what the person it's been given to is called.\""
      - step 1: when feed
        says:
          - "AC: 'Load more' neither duplicates nor drops a row, even while crash reporters are filing dozens a minute."
          - "Known bug to avoid: issues filed during scrolling shift the results, and rows get served again."
        stories:
          - "Navigator. Crash reporters file dozens of tickets a minute, and 'Load more' keeps showing rows again or losing them; fix that. Flow: an engineer with a project's id types some words to hunt through its tickets, optionally keeping to one stage of the workflow. Rows: PAY-212 style code, heading, and the name of whoever is working on it."
          - "From a user on an ordinary seat: \"I've a project id, I type 'timeout', I pick open, reviewing or closed, and I keep scrolling while new ones flood in, so it has to hold my place. I don't care about the count. Give me each issue's short code, headline and what the person it's been given to is called.\""
  - by: developer
    about: project
    holds: id
    steps:
      - create issues; sets title, description, priority; shows key
    says:
      - "Quick-add dialog: knowing only the project id, a developer files an issue with title, description and priority, and is shown its key."
    sides:
      - step 1: when retried
        says:
          - "Our desktop client replays its outbox after a dropped VPN. AC: a replay yields no twin issue."
          - "Repro: lose wifi mid-save, client resubmits, two identical issues appear. Expected: exactly one."
        stories:
          - "Bug: after a dropped VPN the desktop client replays its outbox, and one report becomes PAY-212 and PAY-213. Expected: just one. Flow: an engineer who knows only the project's id files a ticket with a heading, the full write-up and how urgent it is, and is shown the code it was given."
          - "From a user on an ordinary seat: \"I raise issues from the train, with a project id, a headline, the details, and low, normal or urgent, and I get its short code back. When it times out my client sends again, and I can't know if the first landed. Don't make me clean up after it.\" Deadlines aren't on this dialog."
      - step 1: when no_retry_key
        says:
          - "Won't fix: accidental twins, which triage merges anyway. Callers must not be obliged to generate a per-attempt token."
          - "People also script this from shell one-liners that can't mint a unique value per submission; a stray duplicate is acceptable."
        stories:
          - "Quick-add. Customers call this from one-line shell aliases that can't mint a value per attempt, so none may be demanded; triage merges accidental twins anyway. An engineer who knows only the project's id files a ticket with a heading, the full write-up and how urgent it is, and is shown the code it was given."
          - "From a user on an ordinary seat: \"I raise issues with a project id, a headline, the details, and low, normal or urgent, and I get its short code back. Your rival makes me generate a token for every submit in case it repeats. My editor plugin can't, and I'd rather have the odd repeat.\""
  - by: developer
    about: issue
    holds: key
    steps:
      - read; shows title, description, status
    says:
      - "Go-to box: a developer enters an issue key like PAY-212, nothing more, and gets title, description and status."
    sides:
      - step 1: when conceals
        says:
          - "Pentest finding: probing keys revealed an unannounced project. AC: off-limits and nonexistent are indistinguishable."
          - "Security requires one identical answer for a key they aren't allowed and a key nobody has used."
        stories:
          - "Pentest finding: by trying codes like MERGER-1, a tester proved an unannounced project existed. AC: off-limits and never-issued look identical. The feature itself stays: an engineer enters a ticket's code and nothing more in the go-to box, and gets its heading, the full write-up and what stage it's at."
          - "From a user on an ordinary seat: \"I paste PAY-212, that's all I have, and see the issue's headline, its details and whether it's open, in review or closed. Our contractors use the same box, and they mustn't be able to work out whether a code they can't open is real.\" Who's working on it isn't shown here."
      - step 1: when tells_forbidden
        says:
          - "AC: an issue that exists but is off-limits triggers an 'Ask to join' banner; an unused key triggers 'Check spelling'."
          - "New hires think links are broken when they merely lack a membership, so report 'no access' separately from 'not there'."
        stories:
          - "Go-to box. An engineer enters a ticket's code, like PAY-212, and nothing more, and gets its heading, the full write-up and what stage it's at. The UI has two banners, 'Ask to join this project' for a real ticket they can't open and 'Check spelling' for a code never issued, and has to know which to show."
          - "From a user on an ordinary seat: \"I spent an hour sure I'd mistyped PAY-212 when I just wasn't on that team. Tell me when it's there but closed to me, and when it isn't there. Otherwise that code alone should give me the issue's headline, its details and whether it's open, in review or closed.\""
  - by: developer
    about: issue
    holds: id
    steps:
      - update; sets description
    says:
      - "Let a developer overwrite an issue's description, starting from the issue id."
    sides:
      - step 1: when contended
        says:
          - "During refinement several people type into one issue. AC: saving over text that changed since you loaded it is rejected."
          - "P1 data loss: Ana's paragraphs disappeared when Raj saved an older tab. His save should have been turned down."
        stories:
          - "Bug: in refinement three engineers had one ticket open, and the last to save erased the others' acceptance criteria. Expected: when an engineer rewrites a ticket's long write-up, going by its id, the save bounces if the ticket has moved on since they loaded it. Live co-editing was considered and cut."
          - "From a user on an ordinary seat: \"I open an issue by id, rework the body text under the headline, go to lunch, and hit save. If a teammate's been in there meanwhile I want to be told no, not to find out at standup that I trampled her.\""
      - step 1: when never_reads
        says:
          - "The caller is their git hook, which gets one outgoing call and has never seen the issue's current contents."
          - "Constraint: the editor plugin pushes blind, with no ability to load the issue beforehand."
        stories:
          - "An engineer's git hook, running under their login, replaces a ticket's long write-up with the commit message. It has the ticket's id and is allowed one outgoing call, so it has never seen what's there now. Checking for teammates' edits was raised in grooming and ruled out for that reason."
          - "From a user on an ordinary seat: \"I keep the body text of my issues in Markdown files, and a script throws each at its issue id. It's send-only and I'm not teaching it to fetch anything first. Whatever was there, mine goes on top. The headline it leaves alone.\""
  - by: developer
    about: issue
    holds: id
    steps:
      - list comments; shows text, posted time, author.display name
      - create comments; sets text
    says:
      - "Discussion pane. A developer arrives with an issue id, reads through its comments (text, posted time, author display name; threads get very long), then adds a comment by entering text."
      - "Given an issue id, show a developer its comments, which can number thousands, each with author display name, posted time and text. AC: they can post text as a fresh comment."
    stories:
      - "Discussion pane. An engineer arrives with a ticket's id and reads through the conversation on it, which can run to many hundreds of remarks: what was said, when, and the name of who said it. Then they write a remark of their own. Emoji reactions didn't make this epic."
      - "From a user on an ordinary seat: \"Before I add my two cents to an issue I page through the whole thread, and some go on for years. I've got the issue id. For each post I want what its writer is called, the words, and when it went up. Then I type mine and send.\""
  - by: developer
    about: issue
    holds: id
    steps:
      - list attachments; shows file name; when few
      - read attachments; shows content
    says:
      - "Files tab: from an issue id, a developer sees its attachments by file name (capped at ten) and opens one to get the content."
      - "An issue holds ten attachments max. A developer with the issue id should get their file names, choose one, and download its content."
    stories:
      - "Files tab. From a ticket's id, an engineer sees what each of its uploads is called, and opens one to get the actual bytes. A ticket takes ten uploads at most, so they all fit in the tab. The old tab downloaded everything up front and froze."
      - "From a user on an ordinary seat: \"QA says the crash dump is on the issue, and gives me the issue id. There are never more than ten things attached. Show me their filenames, I'll click crash.dmp, and then give me the file itself.\""
  - by: developer
    about: issue
    holds: id
    steps:
      - create worklogs; sets minutes, work date
      - by admin; holds worklogs.id; read worklogs; shows minutes, user.display name, user.hourly rate
      - action void; of worklogs
    says:
      - "Timesheet correction flow. A developer, holding an issue id, books a worklog with minutes and work date. An anomaly alert passes only the worklog id to an admin, who inspects the minutes plus the user's display name and hourly rate, and voids the worklog."
    stories:
      - "Timesheet correction. An engineer holding a ticket's id books time against it: how long, and on which day. An anomaly alert passes only that booking's id to whoever administers the company's account, who checks how long it was, the name of who booked it and what that person costs per hour, then strikes it out so it stays on file but no longer counts."
      - "From a customer's workspace administrator: \"I get an alert with just a worklog id. I look at the time claimed, whose it is by name, and their cost per hour, and I mark it as not counting. It's usually one of our coders who logged it from the issue id, with the day and the duration, and typed 4800 for 480.\""
  - by: developer
    about: worklog
    holds: id
    says:
      - "Undo for time tracking: a developer booked a worklog by accident and supplies its id."
    sides:
      - steps: delete
        says:
          - "AC: the row is deleted outright, leaving no trace."
          - "Works councils object to retained time data, so purge it."
        stories:
          - "Undo for time tracking. An engineer booked time by accident and supplies that booking's id. Nobody bills from these, and a struck-out line would only clutter reports, so AC: it's gone from the database, leaving no trace."
          - "From a user on an ordinary seat: \"I logged three hours on the wrong issue. I have the worklog's id, and I don't want it crossed out for my manager to wonder about, I want it to have never existed. Our last tracker made me email support.\""
      - facts: worklog is permanent
        steps: action void
        says:
          - "AC: they void it. Tenants bill from worklogs, so none may ever be deleted."
          - "Tax auditors expect every worklog to survive forever; this one just gets voided."
        stories:
          - "Undo for time tracking. Tenants bill from booked time, so no booking may ever be erased, by any role. An engineer who made one by accident supplies its id and strikes it out: it stays on file but no longer counts."
          - "From a user on an ordinary seat: \"I logged three hours on the wrong issue and asked to have it wiped. Finance says worklogs are kept forever, no exceptions. Fine: I give its id and it's marked as not to be counted.\""
  - by: developer
    about: sprint
    holds: id
    steps:
      - list issues; shows title, estimate; when few
      - update issues; sets estimate; when own_values
    says:
      - "Planning poker. With a sprint id, a developer loads its issues (forty tops; title and estimate) and saves a new estimate on several of them."
    sides:
      - step 2: when all_or_nothing
        says:
          - "AC: the round is stored as a unit; any rejected estimate rolls back the lot."
          - "A partly saved round skews the chart, so it's every estimate or no estimate."
        stories:
          - "Planning poker. With an iteration's id, an engineer loads the tickets in it (forty tops), seeing each heading and its points, and saves new points on several. Sizes are relative to one another, so a half-stored round is meaningless: if any value is rejected, none should change."
          - "From a user on an ordinary seat: \"I run sizing for our team. I have the sprint id, I see its issues, never over forty, by headline and how big we think each is, and I re-size a bunch. Last time six saved and four didn't and our total was fiction. Take the whole round or throw it back.\""
      - step 2: when one_by_one
        says:
          - "AC: valid estimates stick regardless of invalid ones, and each row gets its own tick or cross."
          - "Partial success is expected here; report per issue whether it saved."
        stories:
          - "Planning poker. With an iteration's id, an engineer loads the tickets in it (forty tops), seeing each heading and its points, and saves new points on several. One bad value shouldn't cost the team its round: good ones stick, and each row gets its own tick or cross. Card animations are a separate ticket."
          - "From a user on an ordinary seat: \"Last time one typo threw back ten sizes and we voted all over again. Keep what you can and tell me which failed. I have the sprint id, I see its issues, never over forty, by headline and how big we think each is, and I re-size a bunch.\""
  - by: developer
    about: issue
    holds: id
    steps:
      - action submit
      - by bot; holds key; create builds; sets commit hash, outcome, log
      - by admin; holds builds.id; read builds; shows outcome, log
    says:
      - "Review pipeline. (1) A developer submits an issue, identified by id. (2) The bot, which has only the issue key from the branch name, records a build on it: commit hash, outcome, log. (3) An admin, sent just that build's id, reads outcome and log."
    stories:
      - "Review pipeline. An engineer sends a ticket for review, by its id. The project's CI integration, which has only the PAY-212 style code from the branch name, records a run against that ticket: which revision, whether it passed, and the console output. Whoever administers the company's account is sent just that run's id, and reads whether it passed and the output."
      - "From a customer's workspace administrator: \"I get a build id and nothing else, and I want green or red and everything it printed. Our Jenkins install posts those two, with the git SHA, on the issue, knowing only its short code. That's after one of our coders has put the issue up for review from its id. We used to read this in email.\""
  - by: developer
    about: issue
    holds: id
    steps:
      - action reopen
    says:
      - "Regression handling: a developer can reopen a closed issue from its id."
    sides:
      - facts: issue.reopen needs a reason
        says:
          - "AC: a written reason is mandatory on every reopen, for all roles."
          - "Silent reopens caused ping-pong between teams; from now on none succeeds unless it states a reason."
        stories:
          - "Regressions. Tickets were bouncing back from closed with no word of why, so from now on nobody, in any role, revives one without a written explanation. An engineer gives the closed ticket's id and that explanation, and it becomes active again."
          - "From a user on an ordinary seat: \"The bug's back. I have the id of the issue we closed, and I want it live again rather than filing a new one. I'm fine with having to say why; that's compulsory for everyone, and it saves an argument at standup.\""
      - says:
          - "Out of scope: collecting any explanation."
          - "It's bound to a keyboard shortcut, so there is no form to fill."
        stories:
          - "Regressions. An engineer gives a closed ticket's id and it becomes active again. Product floated a mandatory 'why?' prompt, but in testing everyone typed a full stop, so we're not collecting any explanation."
          - "From a user on an ordinary seat: \"The bug's back. I have the id of the issue we closed, and I want it live again in one click, with no form to fill in. If anybody wonders why, they can ask me at standup.\""
  - by: developer
    about: sprint
    holds: id
    steps:
      - action complete; when tells_conflict
    says:
      - "A developer completes a sprint by id. AC: the UI can distinguish 'unknown sprint' from 'this sprint isn't running'."
      - "Complete button, used by a developer with the sprint id. Needs two different error toasts: one for a missing sprint, another for a sprint in the wrong state."
    stories:
      - "An engineer wraps up an iteration by its id. Today the UI says 'Something went wrong' both when there's no such iteration and when it's still only planned or already over. AC: it can tell those two cases apart. Carrying over unfinished tickets is out of scope."
      - "From a user on an ordinary seat: \"Every other Friday I declare the sprint finished, from its id. Twice now a teammate had beaten me to it and I was told it didn't exist. Say 'it isn't running' for that, and save 'not found' for a bad id.\""
  - by: bot
    about: issue
    steps:
      - watch; for new, changed
      - read; shows key, title, status
    says:
      - "Chat relay: the bot must find out whenever an issue is filed or modified, then get that issue's key, title and status for the channel."
    sides:
      - step 1: when push
        says:
          - "It's hosted at a public URL and expects Burndown to notify it immediately."
          - "AC: we contact the bot's listener within two seconds; it shouldn't have to ask."
        stories:
          - "Chat relay. The chat app installed on a project is hosted at a public URL and expects Burndown to call it whenever a ticket is filed or modified. It then gets that ticket's PAY-212 style code, heading and current stage for the channel. The old RSS feed was always ten minutes behind."
          - "From a partner: \"Our Slack integration is installed on one project. We don't want to keep asking you; hit our server the second an issue is new or changed. Then we'll fetch its short code, its headline and whether it's open, in review or closed.\""
      - step 1: when poll
        says:
          - "Banks run it on-prem with inbound traffic blocked, so it periodically requests whatever is newer than its previous run."
          - "It's a cron job with no listener, catching up on changes each time it wakes."
        stories:
          - "Chat relay. Banks run the chat app installed on their project on-prem, with inbound traffic blocked. So every minute it asks which tickets were filed or modified since its previous run, then gets each one's PAY-212 style code, heading and current stage for the channel."
          - "From a partner: \"You offered to hit our server, but our chat integration, installed on one project, has no address you could reach. It'll catch up on new or changed issues from where it left off, then fetch the short code, the headline and whether each is open, in review or closed.\""
  - by: bot
    about: release
    steps:
      - create; sets tag, notes
      - by admin; holds id; read; shows tag, notes
      - action publish
      - by visitor; holds id; read; shows tag, notes
    says:
      - "Changelog flow. The bot drafts a release in its project with tag and notes. An admin receives the release id, proofreads tag and notes, and publishes. A visitor following the announcement has that same id and views tag and notes."
    stories:
      - "Changelog flow. The project's CI integration drafts a new version, with its label (v2.4.0) and the what's-new text. Whoever administers the company's account receives its id, proofreads both, and makes it public. Anyone following the announcement, not signed in, has that same id and views the label and the text."
      - "From a customer's workspace administrator: \"Our users don't log in; they get a release id and see the version string and the changelog. Before that I'm sent the id, check those two, and put it out. I never write it: our Jenkins install creates the draft in its project with both filled in. We don't bother with a date.\""
  - by: visitor
    about: release
    steps:
      - list; shows tag, ship date; filters ship date range; sort ship date
    says:
      - "'Shipped with Burndown' showcase: a visitor browses published releases from all tenants, seeing tag and ship date. AC: from/to bounds on ship date, and sorting by it."
      - "Marketing wants a cross-tenant wall of published releases (tag, ship date), which any visitor can sort by ship date or restrict to a ship date range."
    stories:
      - "'Shipped with Burndown' showcase. Anyone, with no login, pages through the thousands of public versions from all tenants, seeing each one's label (v2.4.0) and the day it went out. AC: they can give an earliest and a latest day, and order by that day. Logos were cut for legal reasons."
      - "From a journalist with no account: \"I'd like to see everything your customers put out between March 1st and June 30th, or any two days I pick, in order of when it shipped. I know that's a lot of releases. Just the version string and that day; I won't be reading changelogs here.\""
  - by: admin
    about: project
    holds: id
    steps:
      - list memberships.user; shows display name; search
      - create memberships; sets user, discipline
    says:
      - "Add-people dialog. An admin has a project id, text-searches the workspace's users (display name shown), and gives the chosen user a membership of the project with a discipline."
    stories:
      - "Add-people dialog. Whoever administers the company's account has a project's id, types part of a name to hunt through the company's thousands of staff, sees what each is called, and puts the chosen one on the project, saying whether they do engineering, design or testing."
      - "From a customer's workspace administrator: \"To let someone into a project I start from its id and search our people by whatever I can remember; we're far too many to scroll. I pick them by the name shown and add them, along with which craft they practice there. What they cost us doesn't belong in that dialog.\""
  - by: admin
    about: user
    holds: email
    steps:
      - list memberships; shows discipline, project.name; when few
      - delete memberships
    says:
      - "Team transfer: HR gives an admin nothing but a user's email. Show that user's memberships (a dozen or fewer) with discipline and project name, and let the admin delete one."
    stories:
      - "Team transfer. HR gives whoever administers the company's account nothing but an employee's email address. Show the places that person holds on projects, a dozen or fewer, each with the project's name and whether they're there for engineering, design or testing, and let one be removed outright. The person's account stays."
      - "From a customer's workspace administrator: \"All I get is jo@ourfirm.example. I need to see which projects Jo's been let into, by what they're called and which craft she practices on each, and take her off one for good. Nobody's on more than twelve.\""
  - by: admin
    about: backup
    steps:
      - create; sets format; shows download address
    says:
      - "Data portability: an admin orders a backup of their workspace, choosing the format, and needs its download address."
    sides:
      - step 1: when later
        then: read; shows download address
        says:
          - "Big tenants take forty minutes to dump. AC: acknowledge now, and let them return for the address."
          - "A background worker assembles it over several hours, after which the admin looks it up."
        stories:
          - "Data portability. Whoever administers the company's account orders a full export of it, choosing JSON or CSV. Big tenants take forty minutes to dump and our gateway hangs up after thirty seconds, so acknowledge the order and let them return to it for the link to fetch the file from."
          - "From a customer's workspace administrator: \"I kick off a backup before lunch, saying which file type I want, and check on it in the afternoon for where to download it. I know it takes ages with our history. We used to have to open a support case.\""
      - step 1: when at_once
        says:
          - "We only sign last night's snapshot, which is instant. AC: the address is included when the order is answered."
          - "Their migration script makes a single call and expects the address in what it gets back."
        stories:
          - "Data portability. Whoever administers the company's account orders a full export of it, choosing JSON or CSV. We only sign last night's snapshot, which takes milliseconds, so the link to fetch the file from goes in the answer to the order. The job queue from the first design is dropped."
          - "From a customer's workspace administrator: \"My script asks for a new backup, saying which file type I want, and on its very next line uses where to download it. There's no loop in it to wait or check back, and there isn't going to be.\""
  - by: admin
    about: audit entry
    steps:
      - list; shows detail, logged time; filters category, logged time range
    says:
      - "SOC 2 ask: an admin reviews audit entries, showing detail and logged time, filtered by category and by a logged time range."
    sides:
      - step 1: when feed
        says:
          - "Entries pour in throughout the review. AC: reading onward yields each of them exactly once."
          - "The trail never stops growing, and an auditor walking it batch after batch can't tolerate gaps or overlaps."
        stories:
          - "SOC 2 ask. Whoever administers the company's account reviews its trail of who did what, narrowed to sign-ins, permissions or billing and to a from/to window, seeing what happened and when. Hundreds of lines pour in during a review. AC: reading onward yields every line once and only once."
          - "From a customer's workspace administrator: \"Our audit log grows as I read it, and I keep losing my place and seeing the same sign-in again. I pick the kind of event and the earliest and latest moment, and I want each entry's particulars and timestamp, carrying on from wherever I stopped.\""
      - step 1: when pages, counted
        says:
          - "Auditors sample by asking for, say, page 57, and write down the overall entry count."
          - "Design shows a classic pager: total hits, plus a 'go to page' input."
        stories:
          - "SOC 2 ask. Auditors write down how many lines there are, then sample by calling for, say, the 57th screenful. So whoever administers the company's account must be able to do both on its trail of who did what, narrowed to sign-ins, permissions or billing and to a from/to window, seeing what happened and when."
          - "From a customer's workspace administrator: \"I pick the kind of event and the earliest and latest moment, and read each audit entry's particulars and timestamp. It's last quarter's, so nothing's moving. What I need is the total and a row of numbers to hop between; 'load more' eighty times is no way to live.\""
  - by: admin
    about: invitation
    holds: code
    steps:
      - read; shows email, expiry date
    says:
      - "Onboarding help: a newcomer forwards an invitation code, and from that alone an admin finds the invitation's email and expiry date."
    sides:
      - step 1: when bookmark
        says:
          - "The code grants nothing by itself. AC: the lookup has a shareable URL containing it."
          - "It's a harmless reference, and IT wikis deep-link to the result by code."
        stories:
          - "Onboarding help. A newcomer forwards the string from their invite, and from that alone whoever administers the company's account finds which address it was sent to and when it stops being valid. The string grants nothing by itself. AC: the look-up has a URL containing it, for pasting into help threads."
          - "From a customer's workspace administrator: \"I keep a browser tab per new hire, with their invitation code in the address, and reopen it when they say they can't get in. The code's all I have, and it's harmless without their mailbox. I see who it went to and the day it lapses.\""
      - facts: invitation.code is secret
        says:
          - "Security note: possession of a code buys a seat, so keep it out of proxy logs and browser history."
          - "Codes are credentials. AC: none ever appears in a URL or in anything we return."
        stories:
          - "Onboarding help. Whoever has the string from an invite can claim a paid seat, and our proxies record every URL, so it has to stay out of them. A newcomer forwards that string, and from it alone whoever administers the company's account finds which address the invite was sent to and when it stops being valid."
          - "From a customer's workspace administrator: \"I paste in an invitation code, all I have, to see which mailbox it went to and the day it lapses. Our last tracker left those codes in my browser history, and a stranger joined with one. They're as good as passwords; treat them that way.\""
  - by: requester
    about: suggestion
    steps:
      - create; sets headline
      - by admin; holds id; read; shows headline, requester.name
      - update; sets response, triage note
      - by requester; read; shows response
    says:
      - "Feedback loop. A requester sends in a suggestion with a headline. An admin, notified with its id only, views the headline and requester name, then fills in response and triage note. Afterwards the requester revisits it for the response."
    stories:
      - "Feedback loop. One of a tenant's own customers, signed in to the portal, sends in an idea as a one-line summary. Whoever administers the tenant's account is notified with its id only, views that line and the sender's name, then fills in the reply for the sender and a private remark for the team. Afterwards the sender returns to it for the reply."
      - "From a customer's workspace administrator: \"I'm pinged a suggestion id, nothing more. I see the one-liner and what the portal user who posted it is called, and I write both our public answer and an internal comment on how we've sized it up. She only ever typed that one line to create it, and she comes back to read our answer. We used to do this in a spreadsheet.\""
  - by: admin
    about: suggestion
    holds: id
    says:
      - "Roadmap grooming: an admin has selected a suggestion, so its id is known."
    sides:
      - steps: action shortlist
        says:
          - "AC: they shortlist it, a formal step that is only legal while it's new."
          - "They need to shortlist it; the workflow enforces that this happens once and one way."
        stories:
          - "Roadmap grooming. Whoever administers the company's account has the id of an idea from the feedback portal, and promotes it to a roadmap candidate. This is a commitment to the customer: a formal step, legal only while the idea is still new, with no way back."
          - "From a customer's workspace administrator: \"Picking a suggestion as a finalist is a one-time thing, and I want it refused if someone already did. I've got its id from the grooming sheet. Writing our answer to it is a different screen.\""
      - facts: suggestion.status is a free label
        steps: update; sets status
        says:
          - "AC: status is a plain dropdown, editable from any value to any other."
          - "They overwrite its status at will, since we decided against a workflow for suggestions."
        stories:
          - "Roadmap grooming. Whoever administers the company's account has the id of an idea from the feedback portal, and changes whether it reads as new or shortlisted. It's a plain dropdown with no workflow behind it: any value to any other, any time. The approval step in the mockups was cut."
          - "From a customer's workspace administrator: \"We change our minds weekly, so where a suggestion stands is only a sticker to us. I take its id and set it to shortlisted, then back to new, then whatever, like editing any other field.\""
  - by: operator
    about: invoice
    holds: number
    steps:
      - read; shows amount, seat count, workspace.name
    says:
      - "Billing console: an operator has only an invoice number and needs amount, seat count and the workspace name."
    sides:
      - step 1: shows workspace.churn risk; when one_trip
        says:
          - "Include the workspace's churn risk. The helpdesk widget is allowed one call per render, so it must all arrive together."
          - "AC: workspace churn risk is displayed as well, and a lone round trip fills the whole card."
        stories:
          - "Billing console. The helpdesk widget gets one call per render. In it, one of Burndown's own staff, with only the number printed on a bill, needs the sum charged, how many licenses it covers, what the customer's account is called, and our score for how likely that customer is to leave."
          - "From Burndown's own support team: \"A caller reads me an invoice number and that's all I've got. Before they finish the sentence I need the total, how many people it's for, the company's name and how close we think they are to quitting us, in a single load. Which tier they're on I don't need.\""
      - facts: operator never reads workspace.churn risk
        says:
          - "Operators were offering unapproved discounts, so a workspace's churn risk is now hidden from them everywhere."
          - "AC: nothing available to an operator, here or elsewhere, discloses workspace churn risk."
        stories:
          - "Billing console. Our own staff were handing unapproved discounts to customers scored as likely to leave, so that score is now hidden from all Burndown staff, everywhere. With only the number printed on a bill, they get the sum charged, how many licenses it covers and what the customer's account is called."
          - "From Burndown's own support team: \"A caller reads me an invoice number, and from that alone I get the total, how many people it's for and the company's name. The old console also showed how close we think they are to quitting us, but none of us who work across tenants may see that any more, on any screen.\""
  - by: operator
    about: workspace
    steps:
      - list; shows name, subdomain; filters plan; where status == 'active'
      - action suspend
    says:
      - "Abuse tooling: an operator goes through active workspaces only (name, subdomain; plan filter; there are thousands) and suspends an offender, stating the reason."
      - "Spam response. List for an operator the many workspaces still active, by name and subdomain, filterable on plan. AC: one can be suspended, with a reason."
    stories:
      - "Abuse tooling. One of Burndown's own staff pages through the thousands of customer accounts that are currently in good standing, and only those, narrowed by pricing tier, seeing what each is called and its prefix in front of burndown.app. They pick an offender and freeze it, stating why."
      - "From Burndown's own trust team: \"When I lock a spammer's workspace I have to write down the grounds. To find it I scroll all those not already locked, thousands, keeping to free, team or enterprise, and reading the name and the web address prefix. We used to do this with raw SQL.\""
