<Emitter>
  <Name>Head</Name>
  <Image>IMAGE_REANIM_ROBOT_LOST_HEAD</Image>
  <SpawnMinActive>1</SpawnMinActive>
  <ParticleDuration>170</ParticleDuration>
  <SystemAlpha>1,90 0</SystemAlpha>
  <LaunchSpeed>[280 340]</LaunchSpeed>
  <LaunchAngle>[145 170]</LaunchAngle>
  <ParticleSpinSpeed>[-500 500] 0,45</ParticleSpinSpeed>
  <CollisionReflect>.4,45 0,60</CollisionReflect>
  <CollisionSpin>[-8 -4] 0,55</CollisionSpin>
  <Field>
    <FieldType>Acceleration</FieldType>
    <Y>14</Y>
  </Field>
  <Field>
    <FieldType>GroundConstraint</FieldType>
    <Y>110</Y>
  </Field>
</Emitter>
