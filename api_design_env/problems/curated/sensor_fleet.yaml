version: 1
id: sensor_fleet
difficulty: hard
brief: |-
  We put sensors in supermarket freezers and raise the alarm before the food spoils.

  A sensor has a serial number, a location and a status, either active or retired. The installer also types in its pairing code, which must never be shown again, and the server tracks when the sensor was last seen.

  Each sensor has exactly one configuration, with the interval between measurements in whole seconds, a lower limit and an upper limit. A sensor also owns its readings and its alerts. A reading gives the temperature, the humidity and when it was measured, all as reported by the sensor.

  The server raises an alert when a limit is crossed, and sets its severity and when it was raised. An alert has a status, and a note once somebody has dealt with it. A sensor's watchers are the users who hear about its alerts; users are managed elsewhere, and one can watch many sensors.
resources:
  sensor:
    also: [device, probe, thermometer]
    fields:
      serial number: {type: string, also: [serial, serial no]}
      location: {type: string, also: [place, site, position]}
    secret_fields:
      pairing code: {type: string, also: [pairing key, pairing secret, pin, activation code]}
    workflow_fields:
      status: {type: string, also: [state, active, retired]}
    server_fields:
      last seen: {type: datetime, also: [last contact, last heartbeat, last seen time]}
  configuration:
    kind: singleton
    parent: sensor
    also: [config, settings]
    fields:
      interval: {type: integer, also: [measurement interval, reporting interval, period, frequency]}
      lower limit: {type: number, also: [lower, minimum, min temperature, lower threshold]}
      upper limit: {type: number, also: [upper, maximum, max temperature, upper threshold]}
  reading:
    parent: sensor
    also: [measurement, sample, telemetry]
    fields:
      temperature: {type: number, also: [temp, degrees]}
      humidity: {type: number, also: [relative humidity, moisture]}
      measured: {type: datetime, also: [timestamp, recorded, taken, measurement time]}
  alert:
    parent: sensor
    also: [alarm, incident, warning]
    workflow_fields:
      status: {type: string, also: [state]}
      note: {type: string, also: [comment, resolution note, resolution, remark]}
    server_fields:
      severity: {type: string, also: [level, priority]}
      raised: {type: datetime, also: [created, triggered, timestamp]}
  watcher:
    kind: link
    parent: sensor
    also: [subscriber, follower, subscription]
    fields:
      user: {type: id, also: [watcher, person, subscriber]}
constraints:
  - says: An installer registers a new sensor. A serial number that we already have is refused as a duplicate.
    needs: [{do: create, to: sensor, verbs: [register, pair, provision], demands: [conflict]}]
  - says: Store managers list the sensors by location or status.
    needs: [{do: list, to: sensor, filters: [location, status]}]
  - says: >-
      Technicians view a sensor's configuration and change it. If someone else has changed it in
      the meantime, the later save must fail rather than overwrite theirs.
    needs: [{do: read, to: configuration}, {do: update, to: configuration, demands: [precondition]}]
  - says: >-
      To spare its battery, a sensor uploads many readings in one request. It resends whenever it
      hears no answer, and a resent request must not store them twice.
    needs: [{do: create, to: reading, bulk: true, verbs: [upload, ingest], demands: [idempotency]}]
  - says: Food inspectors list a sensor's readings, and rely on no reading ever being edited or deleted.
    needs: [{do: list, to: reading}]
    forbids: [{do: update, to: reading}, {do: delete, to: reading}]
  - says: Staff list a sensor's alerts, filtered by severity or status.
    needs: [{do: list, to: alert, filters: [severity, status]}]
  - says: Whoever is on duty acknowledges an alert, and later resolves it with a note of what was done.
    needs:
      - {do: action, to: alert, verbs: [acknowledge, acknowledgment, ack], sets: status, states: [acknowledged]}
      - {do: action, to: alert, verbs: [resolve, resolution, close], sets: status, states: [resolved], takes: [note]}
  - says: A manager can add a user as a watcher of a sensor, and remove a watcher.
    needs:
      - {do: create, to: watcher, verbs: [watch, subscribe, follow]}
      - {do: delete, to: watcher, verbs: [unwatch, unsubscribe, unfollow]}
  - says: >-
      A technician can reboot a sensor or calibrate it from afar. Sensors sleep most of the time, so
      either request is only queued, and is carried out when the sensor next wakes.
    needs:
      - {do: action, to: sensor, verbs: [reboot, restart], demands: [deferred]}
      - {do: action, to: sensor, verbs: [calibrate, calibration, recalibrate], demands: [deferred]}
  - says: At the end of its life we retire a sensor. It is never deleted, since its history has to stay.
    needs:
      - {do: action, to: sensor, verbs: [retire, retirement, decommission, deactivate], sets: status, states: [retired]}
    forbids: [{do: delete, to: sensor}]
  - says: Text messages to watchers go out through our paging provider without anyone asking.
