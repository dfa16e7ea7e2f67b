version: 3
id: allotment_society
level: 4
brief: |
  GASWORKS LANE ALLOTMENT SOCIETY
  Minutes of the February committee meeting, held in the trading hut

  1. Matters arising. The ledger has been dried out but cannot be read after page 40. RESOLVED to
  put the society's records online, with two kinds of login, secretary and member, and to send
  these minutes to the developer in place of a specification.

  2. The site. The Chair reminded the meeting that there are 46 plots and no land for more, so any
  list of plots is short. The waiting list, which we keep for the whole borough, has passed 3,000.

  3. What is to be recorded. After discussion it was agreed that the system will give everything
  an id, and that starred items must always be filled in.
  (a) For each gardener: name*, phone number, postal address, and a unique membership number
  issued by the system.
  (b) For each plot: plot number* (unique; text, on account of 12A), size* (half or full), annual
  rent* (money), its tenant (a gardener), whether it is in arrears (yes or no), its upkeep (tidy,
  weedy or overgrown) and its status.
  (c) For each application to the waiting list: the gardener*, the preferred size* (half or full),
  committee remarks and its status. The system supplies the applied date, the queue position (a
  whole number), a unique reference and a unique removal code.
  (d) For each rent payment: the plot*, the amount* and the paid date*. The Treasurer will carry on
  with the cash book for this season.

  4. Lettings. A plot begins vacant. To let a vacant plot makes it occupied, and to reclaim an
  occupied one makes it vacant again. An application begins as waiting. The society may invite a
  waiting application, which is then invited, or strike a waiting or invited one, which is then
  struck. Following last year's correspondence, nothing is to be struck or reclaimed without a
  reason. A member may do none of these four things.

  5. Weeds. Asked whether upkeep needed a similar procedure, the committee thought not. It is only
  a label, and may go from any value to any other. A member may not set it, nor the annual rent.

  6. Privacy. A complaint was received about the list of debtors pinned to the gate. RESOLVED that
  a member is not to see, or be able to work out, whether any plot is in arrears. Committee remarks
  and gardeners' phone numbers and postal addresses are likewise closed to members.

  7. Any other business. The removal code goes out by post, and since whoever has it can take
  someone out of a nine-year queue it is to be treated as a secret. The reference is harmless. The
  council's lease requires that no plot or rent payment is ever erased from the records. The
  cockerel was deferred to March.

  The meeting closed at 9.10 pm, having agreed the actions for the developer given below.
model:
  gardener:
    fields:
      name: required
      phone number: string
      postal address: string
      membership number: unique, server
  plot:
    permanent: true
    fields:
      plot number: required, unique
      size: half|full, required
      annual rent: money, required
      tenant: link to gardener
      in arrears: boolean, also arrears
      upkeep: tidy|weedy|overgrown
      status: vacant|occupied
    transitions:
      let: vacant -> occupied
      reclaim: occupied -> vacant, needs a reason
  application:
    fields:
      gardener: link, required
      preferred size: half|full, required
      committee remarks: string
      applied date: date, server
      queue position: integer, server
      reference: unique, server
      removal code: unique, server, secret
      status: waiting|invited|struck
    transitions:
      invite: waiting -> invited
      strike: waiting|invited -> struck, needs a reason
  rent payment:
    permanent: true
    fields:
      plot: link, required
      amount: money, required
      paid date: date, required
roles:
  secretary:
  member:
    record: gardener
    rules:
      - never reads plot.in arrears, application.committee remarks, gardener.phone number,
        gardener.postal address
      - never writes plot.upkeep, plot.annual rent, plot.let, plot.reclaim, application.invite,
        application.strike
journeys:
  - says: >-
      A member who knows only a gardener's membership number is to be able to make an application
      for that gardener, stating the preferred size, and be told its reference and queue position
      in the reply.
    by: member
    about: application
    holds: gardener.membership number
    steps:
      - create; sets gardener, preferred size; shows reference, queue position; when at_once
  - says: >-
      To spare the Secretary's doorbell, a member is to be able to bookmark a page which, from the
      reference alone, gives an application's status and queue position.
    by: member
    about: application
    holds: reference
    steps:
      - read; shows status, queue position; when bookmark
  - says: >-
      A member who has given up waiting, and has the removal code and nothing more, is to be able to
      have the application erased altogether.
    by: member
    about: application
    holds: removal code
    steps:
      - delete
  - says: >-
      The secretary, needing no particulars to begin, is to go through the applications by status
      and preferred size, turning to any numbered page and seeing the total. Each line is to give
      the applied date, the committee remarks and the gardener's name and phone number. The
      secretary may then choose one and strike it.
    by: secretary
    about: application
    steps:
      - list; shows applied date, committee remarks, gardener.name, gardener.phone number; filters
        status, preferred size; when pages
      - action strike
  - says: >-
      One noticeboard screen, the same for member and secretary and opened with no particulars, is
      to list the plots by status, giving plot number, size and annual rent.
    by: member, secretary
    about: plot
    steps:
      - list; shows plot number, size, annual rent; filters status; when few
  - says: >-
      On the monthly walk round, again from a blank screen, the secretary is to list the plots
      according to whether they are in arrears, with plot number, upkeep and the tenant's name, and
      then choose one and alter its upkeep.
    by: secretary
    about: plot
    steps:
      - list; shows plot number, upkeep, tenant.name; filters in arrears; when few
      - update; sets upkeep
