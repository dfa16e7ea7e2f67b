version: 1
id: feature_flags
difficulty: hard
brief: |-
  Our engineers want to switch features on and off without shipping new code. Everything happens inside an environment, such as staging or production. Environments are managed elsewhere, and since one login can belong to several, each request must name one.

  An environment owns its flags, segments and audit entries. A flag has a key, an optional description and a status, either enabled or disabled. Each flag has exactly one rollout, which holds the percentage of customers who get the feature and the attribute by which they are divided; the server records when the rollout was last updated.

  A segment is a group of customers, with a name, an optional description and a list of rules. A flag can be aimed at many segments and a segment can serve many flags; each such tie is a target of the flag.

  An audit entry is written wholly by the server, and holds the actor, a summary and when it was created.
resources:
  environment:
    also: [env, stage]
  flag:
    parent: environment
    also: [feature flag, feature, feature toggle]
    fields:
      key: {type: string, also: [name, slug, identifier]}
      description: {type: string, also: [details, summary], optional: true}
    workflow_fields:
      status: {type: string, also: [state, enabled, active]}
  rollout:
    kind: singleton
    parent: flag
    also: [roll out, rollout rule, ramp]
    fields:
      percentage: {type: number, also: [percent, weight, share]}
      attribute: {type: string, also: [bucket by, bucketing attribute, split attribute, stickiness]}
    server_fields:
      updated: {type: datetime, also: [last updated, modified, update time]}
  segment:
    parent: environment
    also: [audience, cohort, group]
    fields:
      name: {type: string, also: [title, label]}
      description: {type: string, also: [details, summary], optional: true}
      rules: {type: array, also: [conditions, criteria, filters]}
  target:
    kind: link
    parent: flag
    links: segment
    also: [flag segment, targeting, targeted segment]
    fields:
      segment: {type: id, also: [audience, cohort, group]}
  audit entry:
    parent: environment
    also: [audit, audit log, audit event, audit trail, history]
    server_fields:
      actor: {type: id, also: [user, author, changed by]}
      summary: {type: string, also: [description, message, action, change]}
      created: {type: datetime, also: [timestamp, occurred, create time]}
constraints:
  - says: An engineer creates a flag, and is refused if its key clashes with another in the environment.
    needs: [{do: create, to: flag, demands: [conflict]}]
  - says: The dashboard lists the flags, with a filter on status.
    needs: [{do: list, to: flag, filters: [status]}]
  - says: On launch day someone enables the flag, and if things go wrong anyone can disable it.
    needs:
      - {do: action, to: flag, verbs: [enable, activate, turn on], sets: status, states: [enabled, "on", active]}
      - {do: action, to: flag, verbs: [disable, deactivate, turn off, kill], sets: status, states: [disabled, "off", inactive]}
  - says: >-
      Engineers view a flag's rollout and change it. A change made from a stale screen must be
      turned down, so that it can't silently undo a colleague's.
    needs: [{do: read, to: rollout}, {do: update, to: rollout, demands: [precondition]}]
  - says: Product managers create segments, such as beta testers.
    needs: [{do: create, to: segment}]
  - says: They add a segment to a flag as a target, list the flag's targets, and remove a target again.
    needs:
      - {do: create, to: target, verbs: [attach, aim]}
      - {do: list, to: target}
      - {do: delete, to: target, verbs: [detach, untarget]}
  - says: >-
      They can ask us to recalculate a segment. It means going through millions of customers, so
      the caller gets an acknowledgement and doesn't wait.
    needs: [{do: action, to: segment, verbs: [recalculate, recompute, refresh, rebuild], demands: [deferred]}]
  - says: Each quarter, a team deletes dozens of dead flags in a single request.
    needs: [{do: delete, to: flag, bulk: true}]
  - says: Auditors list the audit entries, filtered by actor. No caller can add, edit or delete one.
    needs: [{do: list, to: audit entry, filters: [actor]}]
    forbids:
      - {do: create, to: audit entry}
      - {do: update, to: audit entry}
      - {do: delete, to: audit entry}
  - says: Running applications get their flags from a separate cache, which is outside this work.
