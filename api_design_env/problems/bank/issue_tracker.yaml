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
      archive: live -> archived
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
      void: counted -> voided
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
  - by: developer
    about: project
    holds: id
    steps:
      - list issues; shows key, title, assignee.display name; search; filters status
    says:
      - "Issue navigator. Input: a project id. A developer runs a text search over that project's issues, with a status filter; result rows carry key, title and assignee display name."
    sides:
      - step 1: when pages
        says:
          - "AC: footer reads '1,240 matches', with buttons that go directly to any page number."
          - "Triage teams divide the results ('you take page 9'), so support direct jumps and report the total."
      - step 1: when feed
        says:
          - "AC: 'Load more' neither duplicates nor drops a row, even while crash reporters are filing dozens a minute."
          - "Known bug to avoid: issues filed during scrolling shift the results, and rows get served again."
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
      - step 1: when no_retry_key
        says:
          - "Won't fix: accidental twins, which triage merges anyway. Callers must not be obliged to generate a per-attempt token."
          - "People also script this from shell one-liners that can't mint a unique value per submission; a stray duplicate is acceptable."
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
      - step 1: when tells_forbidden
        says:
          - "AC: an issue that exists but is off-limits triggers an 'Ask to join' banner; an unused key triggers 'Check spelling'."
          - "New hires think links are broken when they merely lack a membership, so report 'no access' separately from 'not there'."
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
      - step 1: when never_reads
        says:
          - "The caller is their git hook, which gets one outgoing call and has never seen the issue's current contents."
          - "Constraint: the editor plugin pushes blind, with no ability to load the issue beforehand."
  - by: developer
    about: issue
    holds: id
    steps:
      - list comments; shows text, posted time, author.display name
      - create comments; sets text
    says:
      - "Discussion pane. A developer arrives with an issue id, reads through its comments (text, posted time, author display name; threads get very long), then adds a comment by entering text."
      - "Given an issue id, show a developer its comments, which can number thousands, each with author display name, posted time and text. AC: they can post text as a fresh comment."
  - by: developer
    about: issue
    holds: id
    steps:
      - list attachments; shows file name; when few
      - read attachments; shows content
    says:
      - "Files tab: from an issue id, a developer sees its attachments by file name (capped at ten) and opens one to get the content."
      - "An issue holds ten attachments max. A developer with the issue id should get their file names, choose one, and download its content."
  - by: developer
    about: issue
    holds: id
    steps:
      - create worklogs; sets minutes, work date
      - by admin; holds worklogs.id; read worklogs; shows minutes, user.display name, user.hourly rate
      - action void; of worklogs
    says:
      - "Timesheet correction flow. A developer, holding an issue id, books a worklog with minutes and work date. An anomaly alert passes only the worklog id to an admin, who inspects the minutes plus the user's display name and hourly rate, and voids the worklog."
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
      - facts: worklog is permanent
        steps: action void
        says:
          - "AC: they void it. Tenants bill from worklogs, so none may ever be deleted."
          - "Tax auditors expect every worklog to survive forever; this one just gets voided."
  - by: developer
    about: sprint
    holds: id
    steps:
      - list issues; shows title, estimate; when few
      - update issues; sets estimate
    says:
      - "Planning poker. With a sprint id, a developer loads its issues (forty tops; title and estimate) and saves a new estimate on several of them."
    sides:
      - step 2: when all_or_nothing
        says:
          - "AC: the round is stored as a unit; any rejected estimate rolls back the lot."
          - "A partly saved round skews the chart, so it's every estimate or no estimate."
      - step 2: when one_by_one
        says:
          - "AC: valid estimates stick regardless of invalid ones, and each row gets its own tick or cross."
          - "Partial success is expected here; report per issue whether it saved."
  - by: developer
    about: issue
    holds: id
    steps:
      - action submit
      - by bot; holds key; create builds; sets commit hash, outcome, log
      - by admin; holds builds.id; read builds; shows outcome, log
    says:
      - "Review pipeline. (1) A developer submits an issue, identified by id. (2) The bot, which has only the issue key from the branch name, records a build on it: commit hash, outcome, log. (3) An admin, sent just that build's id, reads outcome and log."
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
      - says:
          - "Out of scope: collecting any explanation."
          - "It's bound to a keyboard shortcut, so there is no form to fill."
  - by: developer
    about: sprint
    holds: id
    steps:
      - action complete; when tells_conflict
    says:
      - "A developer completes a sprint by id. AC: the UI can distinguish 'unknown sprint' from 'this sprint isn't running'."
      - "Complete button, used by a developer with the sprint id. Needs two different error toasts: one for a missing sprint, another for a sprint in the wrong state."
  - by: bot
    about: issue
    steps:
      - watch
      - read; shows key, title, status
    says:
      - "Chat relay: the bot must find out whenever an issue is filed or modified, then get that issue's key, title and status for the channel."
    sides:
      - step 1: when push
        says:
          - "It's hosted at a public URL and expects Burndown to notify it immediately."
          - "AC: we contact the bot's listener within two seconds; it shouldn't have to ask."
      - step 1: when poll
        says:
          - "Banks run it on-prem with inbound traffic blocked, so it periodically requests whatever is newer than its previous run."
          - "It's a cron job with no listener, catching up on changes each time it wakes."
  - by: bot
    about: release
    steps:
      - create; sets tag, notes
      - by admin; holds id; read; shows tag, notes
      - action publish
      - by visitor; holds id; read; shows tag, notes
    says:
      - "Changelog flow. The bot drafts a release in its project with tag and notes. An admin receives the release id, proofreads tag and notes, and publishes. A visitor following the announcement has that same id and views tag and notes."
  - by: visitor
    about: release
    steps:
      - list; shows tag, ship date; filters ship date range; sort ship date
    says:
      - "'Shipped with Burndown' showcase: a visitor browses published releases from all tenants, seeing tag and ship date. AC: from/to bounds on ship date, and sorting by it."
      - "Marketing wants a cross-tenant wall of published releases (tag, ship date), which any visitor can sort by ship date or restrict to a ship date range."
  - by: admin
    about: project
    holds: id
    steps:
      - list memberships.user; shows display name; search
      - create memberships; sets user, discipline
    says:
      - "Add-people dialog. An admin has a project id, text-searches the workspace's users (display name shown), and gives the chosen user a membership of the project with a discipline."
  - by: admin
    about: user
    holds: email
    steps:
      - list memberships; shows discipline, project.name; when few
      - delete memberships
    says:
      - "Team transfer: HR gives an admin nothing but a user's email. Show that user's memberships (a dozen or fewer) with discipline and project name, and let the admin delete one."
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
      - step 1: when at_once
        says:
          - "We only sign last night's snapshot, which is instant. AC: the address is included when the order is answered."
          - "Their migration script makes a single call and expects the address in what it gets back."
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
      - step 1: when pages
        says:
          - "Auditors sample by asking for, say, page 57, and write down the overall entry count."
          - "Design shows a classic pager: total hits, plus a 'go to page' input."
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
      - facts: invitation.code is secret
        says:
          - "Security note: possession of a code buys a seat, so keep it out of proxy logs and browser history."
          - "Codes are credentials. AC: none ever appears in a URL or in anything we return."
  - by: requester
    about: suggestion
    steps:
      - create; sets headline
      - by admin; holds id; read; shows headline, requester.name
      - update; sets response, triage note
      - by requester; read; shows response
    says:
      - "Feedback loop. A requester sends in a suggestion with a headline. An admin, notified with its id only, views the headline and requester name, then fills in response and triage note. Afterwards the requester revisits it for the response."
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
      - facts: suggestion.status is a free label
        steps: update; sets status
        says:
          - "AC: status is a plain dropdown, editable from any value to any other."
          - "They overwrite its status at will, since we decided against a workflow for suggestions."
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
      - facts: operator never reads workspace.churn risk
        says:
          - "Operators were offering unapproved discounts, so a workspace's churn risk is now hidden from them everywhere."
          - "AC: nothing available to an operator, here or elsewhere, discloses workspace churn risk."
  - by: operator
    about: workspace
    steps:
      - list; shows name, subdomain; filters plan; where status == 'active'
      - action suspend
    says:
      - "Abuse tooling: an operator goes through active workspaces only (name, subdomain; plan filter; there are thousands) and suspends an offender, stating the reason."
      - "Spam response. List for an operator the many workspaces still active, by name and subdomain, filterable on plan. AC: one can be suspended, with a reason."
