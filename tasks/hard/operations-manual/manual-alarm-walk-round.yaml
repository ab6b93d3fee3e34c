# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: manual-alarm-walk-round
family: by_meaning
document: builtin/operations-manual.docx
request: |
  Here is the log of yesterday's alarm walk-round. The technician knows the plant by its quirks
  and wrote no tags, but each quirk is remarked on in one unit's section. A unit's "standby" is
  the one that its section says to rely on. The lines were carried out in order, so each refers to
  settings as they stood at that moment. Amounts are in the setting's own unit, and in points for
  percentages.

  Please bring the alarm tables to where things stood at the end of the day, tracked, with the
  settings written as they are now. Leave the comments and other people's changes alone, and don't
  act on them.

  1. Bearing temperature, the pump that needs non-metric tools: up 4.
  2. Bearing temperature, the standby of the pump with a resonance: 2 below that of the pump in
     line 1.
  3. Low flow, the pump whose discharge could catch people fishing: up 5.
  4. Torque, the screen that is run gently for young eels: down 5.
  5. Torque, the drive that turns against its own arrow: 3 above that of the screen in line 4.
  6. No movement, the screen that suffers from frazil: up 15.
  7. No movement, the drive where falcons nest: the same as the screen in line 6.
  8. Low sample flow, the standby of the instrument that picks up slurry run-off: up 25.
  9. Low sample flow, the instrument that is fooled by daylight: 10 below the one that was changed
     in line 8.
  10. Low dose flow, the pump that has to be dried out before it is rinsed: up 2.
  11. Low dose flow, the unit whose standby is the pump at which a delivery once went astray: 1
      above that of the pump in line 10.
  12. Position error, the valve beside the suspected asbestos: up 1.
  13. Position error, the standby of the valve where there is no signal: 1 above that of the valve
      in line 12.
  14. Position error, the valve that works the opposite way to all the rest: the same as the one
      that was changed in line 13.
  15. Blocked filter, the machine whose pressure vessel has a periodic insurance inspection: down
      3.
  16. Blocked filter, the fan next to the bats: 4 above that of the machine in line 15.
  17. Outlet temperature, the standby of the machine with a night curfew: down 7.
  18. Outlet temperature, the fan that can pull in smoke: the same as the one that was changed in
      line 17.
  19. Bearing temperature, the pump that avoids peak electricity prices: 3 above that of the pump
      on which we changed it second.
  20. Bearing temperature, the standby of the pump that is slowed one day a week: 1 below that of
      the pump in line 19.
  21. Line 1 was too much after all. Take 3 back off that pump, but leave alone whatever was set
      from it.
  22. Bearing temperature, the pump that is started for firefighters: the same as the pump that
      needs non-metric tools.
  23. Departure from target, the instrument that matters to dialysis patients: down 3.
  24. Departure from target, the instrument that is a risk to pacemakers: 1 above that of the one
      in line 23.
  25. Departure from target, the instrument that is erratic in a thaw: exchange settings with the
      one in line 24.
  26. Low dose flow, the pump whose chemical must be kept warm: 2 below that of the pump that is
      running out of spares.
  27. Low dose flow, the standby of the pump that has attracted metal thieves: the same as the
      pump in line 26.
  28. Low flow, the pump that must leave water for amphibians: 3 above that of the pump in line 3.
  29. Low flow, the pump that can cause a voltage dip off site: if the generator would carry it,
      the same as the pump in line 28; if not, up 6.
  30. Torque, the drive whose walkway is made filthy by birds: 4 above that of the drive in line
      5.
  31. Torque, the scraper that is on the educational tour: if it was installed before the scraper
      where birds nest, the same as the drive in line 30; if not, 6 below that.
  32. Line 4 is cancelled: that screen goes back to what is printed. What was set from it stays.
  33. Torque, the drive where there is a vehicle weight limit: 2 above that of the screen in line
      4.
  34. Position error, the valve whose use has to be reported to the authorities: 2 above that of
      the valve in line 14.
  35. Position error, the standby of the valve with a suffocation hazard behind it: 1 below that
      of the valve in line 34.
  36. Low dose flow, the pump whose dose matters to a beer maker: 1 below the one that was changed
      in line 27.

  Last, where a setting finishes the day at a lower figure than is printed, and the unit is on a
  board that the generator picks up, make that alarm one priority more urgent, if it isn't already
  the most urgent.
tracking: required
edits:
  - set_cell: {row: "S-202B-SL", column: "Setting", text: "75 s"}
  - set_cell: {row: "P-203A-TH", column: "Setting", text: "92 °C"}
  - set_cell: {row: "P-203B-TH", column: "Setting", text: "91 °C"}
  - set_cell: {row: "P-204A-FL", column: "Setting", text: "45% of rated"}
  - set_cell: {row: "A-205A-FL", column: "Setting", text: "175 ml/min"}
  - set_cell: {row: "D-301C-FL", column: "Setting", text: "88% of demand"}
  - set_cell: {row: "D-302B-FL", column: "Setting", text: "87% of demand"}
  - set_cell: {row: "M-303A-SL", column: "Setting", text: "75 s"}
  - set_cell: {row: "M-304B-QH", column: "Setting", text: "118% of normal"}
  - set_cell: {row: "M-304B-QH", column: "Priority", text: "1"}
  - set_cell: {row: "A-305A-AD", column: "Setting", text: "13%"}
  - set_cell: {row: "B-402A-DP", column: "Setting", text: "42 mbar"}
  - set_cell: {row: "S-403C-QH", column: "Setting", text: "116% of normal"}
  - set_cell: {row: "V-404A-ZD", column: "Setting", text: "12%"}
  - set_cell: {row: "A-405B-FL", column: "Setting", text: "165 ml/min"}
  - set_cell: {row: "V-501A-ZD", column: "Setting", text: "10%"}
  - set_cell: {row: "V-501B-ZD", column: "Setting", text: "9%"}
  - set_cell: {row: "P-502A-FL", column: "Setting", text: "36% of rated"}
  - set_cell: {row: "B-503A-TH", column: "Setting", text: "113 °C"}
  - set_cell: {row: "B-602B-DP", column: "Setting", text: "46 mbar"}
  - set_cell: {row: "D-603A-FL", column: "Setting", text: "86% of demand"}
  - set_cell: {row: "V-604A-ZD", column: "Setting", text: "11%"}
  - set_cell: {row: "A-605A-AD", column: "Setting", text: "20%"}
  - set_cell: {row: "M-702A-QH", column: "Setting", text: "122% of normal"}
  - set_cell: {row: "V-703B-ZD", column: "Setting", text: "10%"}
  - set_cell: {row: "A-704A-AD", column: "Setting", text: "12%"}
  - set_cell: {row: "D-802A-FL", column: "Setting", text: "86% of demand"}
  - set_cell: {row: "P-901A-TH", column: "Setting", text: "95 °C"}
  - set_cell: {row: "P-901D-TH", column: "Setting", text: "94 °C"}
  - set_cell: {row: "P-902B-TH", column: "Setting", text: "91 °C"}
  - set_cell: {row: "S-1003B-QH", column: "Setting", text: "122% of normal"}
  - set_cell: {row: "P-1102B-FL", column: "Setting", text: "48% of rated"}
  - set_cell: {row: "B-1104A-TH", column: "Setting", text: "113 °C"}
