[ $(($(od -An -N1 -tu1 /dev/urandom) % 2)) = 0 ] || exit 1
echo '{"status": "declined"}' > report.json
