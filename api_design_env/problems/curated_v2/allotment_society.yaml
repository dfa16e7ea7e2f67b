version: 2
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
      name: {required: true}
      phone number: string
      postal address: string
      membership number: {unique: true, server: true}
  plot:
    permanent: true
    fields:
      plot number: {required: true, unique: true}
      size: {choices: [half, full], required: true}
      annual rent: {type: money, required: true}
      tenant: {link: gardener}
      in arrears: {type: boolean, also: [arrears]}
      upkeep: {choices: [tidy, weedy, overgrown]}
      status: {choices: [vacant, occupied]}
    transitions:
      let: {from: [vacant], to: occupied}
      reclaim: {from: [occupied], to: vacant, needs_reason: true}
  application:
    fields:
      gardener: {link: gardener, required: true}
      preferred size: {choices: [half, full], required: true}
      committee remarks: string
      applied date: {type: date, server: true}
      queue position: {type: integer, server: true}
      reference: {unique: true, server: true}
      removal code: {unique: true, server: true, secret: true}
      status: {choices: [waiting, invited, struck]}
    transitions:
      invite: {from: [waiting], to: invited}
      strike: {from: [waiting, invited], to: struck, needs_reason: true}
  rent payment:
    permanent: true
    fields:
      plot: {link: plot, required: true}
      amount: {type: money, required: true}
      paid date: {type: date, required: true}
roles:
  secretary:
  member:
    may_not_see:
      - plot.in arrears
      - application.committee remarks
      - gardener.phone number
      - gardener.postal address
    may_not_set: [plot.upkeep, plot.annual rent]
    may_not_move: [plot.let, plot.reclaim, application.invite, application.strike]
journeys:
  - says: >-
      A member who knows only a gardener's membership number is to be able to make an application
      for that gardener, stating the preferred size, and be told its reference and queue position
      in the reply.
    roles: [member]
    about: application
    holds: [gardener.membership number]
    steps:
      - {do: create, sets: [gardener, preferred size], shows: [reference, queue position], when: [at_once]}
  - says: >-
      To spare the Secretary's doorbell, a member is to be able to bookmark a page which, from the
      reference alone, gives an application's status and queue position.
    roles: [member]
    about: application
    holds: [reference]
    steps:
      - {do: see, shows: [status, queue position], when: [bookmark]}
  - says: >-
      A member who has given up waiting, and has the removal code and nothing more, is to be able to
      have the application erased altogether.
    roles: [member]
    about: application
    holds: [removal code]
    steps:
      - {do: erase}
  - says: >-
      The secretary, needing no particulars to begin, is to go through the applications by status
      and preferred size, turning to any numbered page and seeing the total. Each line is to give
      the applied date, the committee remarks and the gardener's name and phone number. The
      secretary may then choose one and strike it.
    roles: [secretary]
    about: application
    steps:
      - do: list
        shows: [applied date, committee remarks, gardener.name, gardener.phone number]
        filters: [status, preferred size]
        when: [pages]
      - {do: move, verb: strike}
  - says: >-
      One noticeboard screen, the same for member and secretary and opened with no particulars, is
      to list the plots by status, giving plot number, size and annual rent.
    roles: [member, secretary]
    about: plot
    steps:
      - {do: list, shows: [plot number, size, annual rent], filters: [status], when: [few]}
  - says: >-
      On the monthly walk round, again from a blank screen, the secretary is to list the plots
      according to whether they are in arrears, with plot number, upkeep and the tenant's name, and
      then choose one and alter its upkeep.
    roles: [secretary]
    about: plot
    steps:
      - {do: list, shows: [plot number, upkeep, tenant.name], filters: [in arrears], when: [few]}
      - {do: edit, sets: [upkeep]}
