- files:
    README.md: |
      # Tidewatch

      Tidewatch plots tide tables.

      ## Installing

      Needs Node 18.4 (see the lock file).
    docs/setup.md: |
      # Working on the code

      Patches are welcome.

      ## First steps

      Needs Node 16.2+.
  conflicts:
    - - Node 18.4
      - Node 16.2
- files:
    README.md: |
      # Quillmark

      Quillmark checks spelling in subtitles.

      ## Before you start

      Requires Ruby 3.2 or later.
    docs/setup.md: |
      # Developer notes

      ## Tools

      Requires Ruby 2.7.

      Run the tests before you push.
  conflicts:
    - - Ruby 3.2
      - Ruby 2.7
- files:
    README.md: |
      # Ferrylog

      ## Server

      PostgreSQL 14.1 or newer is required.
    DEPLOY.md: |
      # Deployment

      ## Database

      You need PostgreSQL 12.5 or newer.

      Back it up each night.
  conflicts:
    - - PostgreSQL 14.1
      - PostgreSQL 12.5
- files:
    README.md: |
      # Hopscotch

      A route planner for couriers.

      ## Building

      Requires Go 1.21+ (check with the version command).
    docs/setup.md: |
      # Getting started

      ## Prerequisites

      Requires Go 1.18.
  conflicts:
    - - Go 1.21
      - Go 1.18
- files:
    README.md: |
      # Saltmarsh

      ## Requirements

      Requires PHP 8.2.
    docs/setup.md: |
      # Hosting

      Any shared host will do.

      ## What the host must offer

      Requires PHP 7.4 or higher.
  conflicts:
    - - PHP 8.2
      - PHP 7.4
- files:
    README.md: |
      # Peatfire

      Peatfire renders invoices.

      ## Compiling

      The build needs CMake 3.20.
    docs/setup.md: |
      # Packaging

      ## Build dependencies

      The build needs CMake 3.12 or later.
  conflicts:
    - - CMake 3.20
      - CMake 3.12
- files:
    returns.md: |
      # Returns

      Parcels are collected within 3 days of your request.

      A missed collection costs 6 euros.
    service.md: |
      # Customer service

      Parcels are collected within 5 days of your request.

      A missed collection costs 8 euros.
  conflicts:
    - - within 3 days
      - within 5 days
    - - 6 euros
      - 8 euros
- files:
    desk.md: |
      # Front desk

      The towel deposit is £4 for each guest.

      Late checkout is free until 13:00.

      Pets are not allowed in the lounge.
    guests.md: |
      # For our guests

      The towel deposit is £7 for each guest.

      Late checkout is free until 12:00.

      Pets are allowed in the lounge.
  conflicts:
    - - £4
      - £7
    - - "13:00"
      - "12:00"
    - - are not allowed
      - are allowed
- files:
    freeze.md: |
      # FREEZE

      ## Remarks

      This command must be run by the owner of the table.

      The default size is 64 pages.
    thaw.md: |
      # THAW

      ## Remarks

      This command cannot be run by the owner of the table.

      The default size is 8 pages.
  conflicts: []
- files:
    upload.md: |
      # Uploads

      ## Remarks

      The default limit is 20 MB.

      This option is enabled by default.
    export.md: |
      # Exports

      ## Remarks

      The default limit is 200 MB.

      This option is disabled by default.
  conflicts: []
- files:
    sauna.md: |
      # Sauna

      ## Remarks

      It opens at 10:00 on Sundays.

      It is closed for 2 weeks in summer.
    gym.md: |
      # Gym

      ## Remarks

      It opens at 8:00 on Sundays.

      It is closed for 3 weeks in summer.
  conflicts: []
- files:
    one.md: |
      # Notes

      Set `read_timeout` to 30 seconds on busy hosts.
    two.md: |
      # Overview

      Set `idle_timeout` to 120 seconds on busy hosts.
  conflicts: []
- files:
    one.md: |
      # Handbook

      The `pool.min` option defaults to 2 connections.
    two.md: |
      # Questions

      The `pool.max` option defaults to 10 connections.
  conflicts: []
- files:
    one.md: |
      # Guide

      Keep `cache_mb` under 512 MB on small machines.
    two.md: |
      # Reference

      Keep `buffer_mb` under 64 MB on small machines.
  conflicts: []
- files:
    one.md: |
      # Notes

      Apprentices get 22 days of paid holiday a year.
    two.md: |
      # Overview

      Supervisors get 28 days of paid holiday a year.
  conflicts: []
- files:
    one.md: |
      # Handbook

      Contractors must give 1 weeks of notice in writing.
    two.md: |
      # Questions

      Employees must give 4 weeks of notice in writing.
  conflicts: []
- files:
    one.md: |
      # Guide

      Staff in Ireland are paid £40 for each night on call.
    two.md: |
      # Reference

      Staff are paid £25 for each night on call.
  conflicts: []
- files:
    one.md: |
      # Notes

      Agency workers cannot join the bicycle scheme.
    two.md: |
      # Overview

      Permanent workers can join the bicycle scheme.
  conflicts: []
- files:
    one.md: |
      # Handbook

      Members over 65 pay £10 a month for the pool.
    two.md: |
      # Questions

      Members pay £18 a month for the pool.
  conflicts: []
- files:
    one.md: |
      # Guide

      Night shifts have a paid break of 45 minutes.
    two.md: |
      # Reference

      Day shifts have a paid break of 30 minutes.
  conflicts: []
- files:
    one.md: |
      # Notes

      Students may borrow up to 5 books at a time.
    two.md: |
      # Overview

      Teachers may borrow up to 20 books at a time.
  conflicts: []
- files:
    one.md: |
      # Handbook

      The Comet fan from our summer range draws 35 W at top speed.
    two.md: |
      # Questions

      The Meteor fan from our summer range draws 50 W at top speed.
  conflicts: []
- files:
    one.md: |
      # Guide

      Refunds for digital books are paid within 3 days.
    two.md: |
      # Reference

      Refunds for printed books are paid within 10 days.
  conflicts: []
